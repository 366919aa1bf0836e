#include "view/viewer/bot_reasons.hpp"

#include <algorithm>

#include "play/games.hpp"

namespace ringfall::viewer {
namespace {

constexpr Reason external_reason{"Not known, since another program plays it"};

}  // namespace

ReasonRecorder::ReasonRecorder(const Replay& replay, Playback& playback)
    : playback_(&playback),
      seed_(replay.header().seed),
      latest_(replay.header().teams.size()),
      noted_(latest_) {
    if (playback.seated_bots() == nullptr) return;
    playback.seated_bots()->explain_in(latest_);
    changes_.emplace(latest_.size());
}

void ReasonRecorder::step() {
    if (!changes_) {
        playback_->step();
        return;
    }
    const Tick tick = playback_->tick();
    const std::span<const Command> decided = playback_->decide();
    if (!std::ranges::equal(decided, playback_->step())) return changes_.reset();
    note_changes(tick);
}

void ReasonRecorder::note_changes(Tick tick) {
    const bool is_new_game = std::exchange(game_, &playback_->game()) != &playback_->game();
    if (is_new_game) bot_names_ = bot_names(*game_, seed_);
    for (const AgentId agent : game_->seating.external_seats) latest_[agent] = external_reason;
    for (std::size_t agent = 0; agent < latest_.size(); ++agent) {
        const Reason& latest = latest_[agent];
        Reason& noted = noted_[agent];
        // Texts are literals, so nearly all equal ones are told by their place alone.
        const bool same_text = latest.text.data() == noted.text.data() || latest.text == noted.text;
        if (!is_new_game && same_text && latest.subject == noted.subject) continue;
        noted = latest;
        (*changes_)[agent].push_back({tick, bot_names_[agent], latest});
    }
}

}  // namespace ringfall::viewer
