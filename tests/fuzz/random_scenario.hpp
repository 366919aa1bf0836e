#pragma once

#include "scenario/game.hpp"

namespace fuzz {

// Small scenarios in which much happens within seconds: at least one for each mode.
std::vector<ringfall::Json> busy_scenarios();

// The scenario, which has no "extends", with about `changes` keys drawn anew from the ranges that
// they declare, ends included. It need not be valid.
ringfall::Json with_keys_drawn(const ringfall::Json& scenario, int changes,
                               ringfall::Random& random);

// A busy scenario with many keys and its map drawn anew. It is valid, and lasts at most `ticks`.
ringfall::GamePtr random_game(ringfall::Seed seed, ringfall::Tick ticks);

}  // namespace fuzz
