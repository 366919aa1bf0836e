#pragma once

#include "engine/control/reason.hpp"
#include "replay/playback.hpp"

namespace ringfall::viewer {

// What drives an agent from this tick on, and why it acts as it does.
struct ReasonChange {
    Tick tick = 0;
    std::string bot;
    Reason reason;
};

// By agent, and then by tick.
using BotReasons = std::vector<std::vector<ReasonChange>>;

// A replay holds commands and no thoughts, so this build's bots think again beside it. There is an
// answer only if they give every recorded command, since other bots' reasons would be guesses.
class ReasonRecorder {
public:
    // The playback is at tick 0. If it has no bots, there is no answer.
    ReasonRecorder(const Replay& replay, Playback& playback);
    ReasonRecorder(const ReasonRecorder&) = delete;
    ReasonRecorder& operator=(const ReasonRecorder&) = delete;
    ~ReasonRecorder() = default;

    // Steps the playback.
    void step();

    std::optional<BotReasons> finish() { return std::move(changes_); }

private:
    void note_changes(Tick tick);

    Playback* playback_;
    Seed seed_;
    const Game* game_ = nullptr;  // a fork may change the bots
    std::vector<std::string> bot_names_;
    std::vector<Reason> latest_;  // the bots write here
    std::vector<Reason> noted_;
    std::optional<BotReasons> changes_;
};

}  // namespace ringfall::viewer
