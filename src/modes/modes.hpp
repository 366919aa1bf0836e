#pragma once

#include "engine/control/bots.hpp"
#include "engine/control/lookout.hpp"

namespace ringfall {

struct Mode {
    std::string_view name;
    std::int32_t rules_revision;  // raised when recorded commands would play out differently
    std::int32_t bots_revision;   // raised when the bots would give other commands
    std::unique_ptr<Rules> (*make_rules)();
    std::unique_ptr<Lineup> (*make_lineup)();
    std::unique_ptr<Lookout> (*make_lookout)(const Match&, Seed, std::span<const AgentId>);
};

// The first is the default.
std::span<const Mode> modes();

}  // namespace ringfall
