#include "view/viewer/builders/death_cam_recorder.hpp"

#include <algorithm>

#include "replay/describe.hpp"

namespace ringfall::viewer {
namespace {

constexpr int horizon_directions = 64;
constexpr int horizons_a_second = 2;

// Each costs some 8,000 sight lines.
constexpr std::ptrdiff_t most_deaths_with_sight = 1000;

}  // namespace

DeathCamRecorder::DeathCamRecorder(Clip& clip) : clip_(&clip) {
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        if (effect_track.effect != Effect::kill) continue;
        for (const Moment& kill : effect_track.moments)
            deaths_.push_back({kill.tick, kill.sprite[Channel::agent]});
    }
    std::ranges::stable_sort(deaths_, {}, &Death::tick);
}

void DeathCamRecorder::keep_last_deaths(const Match& match) {
    const std::size_t all = deaths_.size();
    deaths_.erase(deaths_.begin(), deaths_.end() - most_deaths_with_sight);
    const Scenario& scenario = match.scenario();
    if (!scenario.rules->sight(match, 0, 0)) return;  // the mode hides nothing anyway
    clip_->notices.push_back(fmt::format(
        "Of the {} deaths, the death cam shows what the victim could see for only the last {}, "
        "from {} on. Before that it hides nothing.",
        all, deaths_.size(), moment_text(deaths_.front().tick, scenario.tick_rate)));
}

void DeathCamRecorder::watch(const Match& match) {
    const Scenario& scenario = match.scenario();
    const Tick tick = match.tick();
    if (std::ssize(deaths_) > most_deaths_with_sight) keep_last_deaths(match);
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
