#pragma once

#include "engine/control/bots.hpp"
#include "engine/control/perception.hpp"

namespace ringfall {

struct Mode {
    std::string_view name;
    std::int32_t rules_revision;  // raised when recorded commands would play out differently
    std::int32_t bots_revision;   // raised when the bots would give other commands
    std::unique_ptr<Rules> (*make_rules)();
    std::unique_ptr<BotConfig> (*make_bot_config)();
    std::unique_ptr<Perception> (*make_perception)(const Match&, Seed, std::span<const AgentId>);
};

// The first is the default.
std::span<const Mode> modes();

}  // namespace ringfall
