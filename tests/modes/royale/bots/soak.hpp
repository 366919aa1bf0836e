#pragma once

#include "scenario/game.hpp"

namespace testing {

// What whole matches of a royale scenario showed, with every invariant checked at every tick.
struct Soak {
    std::vector<std::string>
        faults;             // broken invariants, timeouts and stuck bots, with their seeds
    std::vector<int> wins;  // by team
    std::map<std::string, int> events;
    std::map<std::string, std::vector<std::string>> blunders;  // by kind: who, and when
};

Soak soak(const ringfall::Game& game, ringfall::Seed first, ringfall::Seed last);

// How many standard deviations Pearson's statistic lies above what equal chances give.
double unfairness(const std::vector<int>& wins);

}  // namespace testing
