#pragma once

#include "engine/control/bots.hpp"

namespace testing {

// The ways in which simulators have kept state outside their snapshots.
enum class Leak {
    nothing,
    flag,            // that no table holds
    stale_cache,     // that outlives the state it was made of
    observer,        // a cache that looking at the match fills
    shared_counter,  // of ids, kept between matches
    bot_memory,      // kept between matches
    bad_invariant,
};

// A mode of forty ticks in which agents walk along a line, with one such fault built in.
std::unique_ptr<ringfall::Rules> toy_rules(Leak leak);
std::unique_ptr<ringfall::BotConfig> toy_bot_config(Leak leak);

}  // namespace testing
