#pragma once

#include "engine/control/perception.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall {

// A game that the engine can play. Its bots are listed apart, so that rules never need them.
struct Mode {
    std::string_view name;
    std::int32_t rules_revision;  // the latest; every one from 1 can be played
    std::unique_ptr<Rules> (*make_rules)();
    std::unique_ptr<Perception> (*make_perception)(const Match&, Seed, Seats);
};

}  // namespace ringfall
