#pragma once

#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// Each match's metrics and alive curve, in the order of seeds: one side of a comparison.
struct Sample {
    explicit Sample(SummaryOptions chosen = {}) : options(chosen) {}

    void add(const MatchRecord& match);

    struct Column {
        std::string name;
        Measure measure = Measure::count;
        std::vector<Part> parts;  // may end before the last match
    };
    struct Row {
        std::optional<Seed> seed;
        Hash hash = 0;
        std::vector<double> alive;
    };

    SummaryOptions options;
    std::vector<Column> columns;
    std::vector<Row> rows;
};

struct Change {
    std::string name;
    Measure measure = Measure::count;
    Difference difference;
    Figure adjusted_p;
    bool significant = false;
    std::optional<int> time;  // if it is a point of the alive curve
};

struct Comparison {
    bool paired = false;
    std::size_t matches_a = 0;  // those that were used
    std::size_t matches_b = 0;
    std::size_t shared_seeds = 0;
    SeedList changed;  // shared seeds that end in another hash
    std::vector<Change> changes;
    Figure alive_gap;  // the largest between the two mean curves
};

// Where at least half of the smaller side's seeds are shared, only those are used, in pairs.
Comparison compare(const Sample& a, const Sample& b);

}  // namespace ringfall::lab
