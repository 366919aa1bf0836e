#pragma once

#include <map>
#include <span>

#include "lab/metrics/record.hpp"
#include "scenario/document.hpp"

namespace ringfall::lab {

// Figures of recorded matches that share a map size, a team size and a zone table.
struct RealSet {
    using Figures = std::map<std::string, double, std::less<>>;  // by the names of figures_of()

    std::string name;
    std::string credit;
    bool fitted = false;  // the shipped bots were fitted to it, so it tests no prediction
    bool basis_of_naive_guess = false;
    int matches = 0;
    int players = 0;
    int team_size = 1;
    int map_size = 0;           // metres a side
    Json circles;               // in a scenario's keys
    std::vector<double> alive;  // the mean share of the lobby at each whole minute
    Figures figures;
    Figures rough_figures;  // from a single match: a direction, not a target

    Figure figure(std::string_view key) const;  // rough or not
};

// The sets of real_sets.json, which is built into the program.
std::span<const RealSet> real_sets();

// The sets of these names, in their own order; all of them for no name.
std::vector<const RealSet*> choose_real_sets(std::span<const std::string> names);

// The shipped scenario `base` with the set's lobby and zone, on a generated island.
Document scenario_of(const RealSet& set);

// What one would expect without a simulator: the 8 km curve of 2018 for the same team size,
// stretched in time to the length of this set's zone table.
std::vector<double> naive_curve(const RealSet& set);

}  // namespace ringfall::lab
