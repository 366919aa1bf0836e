#pragma once

#include "engine/control/reason.hpp"
#include "replay/session.hpp"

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
std::optional<BotReasons> bot_reasons(const Replay& replay, const LevelPtr& level);

}  // namespace ringfall::viewer
