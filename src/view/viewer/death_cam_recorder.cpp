#include "view/viewer/death_cam_recorder.hpp"

#include <algorithm>

namespace ringfall::viewer {
namespace {

constexpr int horizon_directions = 64;
constexpr int horizons_a_second = 2;

}  // namespace

DeathCamRecorder::DeathCamRecorder(Clip& clip) : clip_(&clip) {
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        if (effect_track.effect != Effect::kill) continue;
        for (const Moment& kill : effect_track.moments)
            deaths_.push_back({kill.tick, kill.sprite[Channel::agent]});
    }
    std::ranges::stable_sort(deaths_, {}, &Death::tick);
}

void DeathCamRecorder::watch(const Match& match) {
    const Scenario& scenario = match.scenario();
    const Tick tick = match.tick();
    const Tick horizon_ticks = std::max(1, scenario.tick_rate / horizons_a_second);
    for (auto death = std::ranges::upper_bound(deaths_, tick, {}, &Death::tick);
         death != deaths_.end() && death->tick - tick <= death_cam_seconds * scenario.tick_rate;
         ++death) {
        if (death->victim < 0 || death->victim >= scenario.agent_count()) continue;
        const bool survey = !death->watched || (death->tick - 1 - tick) % horizon_ticks == 0;
        const std::optional<Sight> sight =
            scenario.rules->sight(match, death->victim, survey ? horizon_directions : 0);
        if (!sight || (!survey && sight->agents == death->seen)) continue;
        death->watched = true;
        death->seen = sight->agents;
        clip_->sight_samples.push_back({tick, death->victim, *sight});
    }
}

}  // namespace ringfall::viewer
