#pragma once

#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// Each match's metrics and curves, in the order of seeds: one side of a comparison.
struct Sample {
    // Of the metrics, only those with a quantile among `paths` have their quantiles compared.
    explicit Sample(SummaryOptions chosen = {}, std::vector<std::string> paths = {})
        : options(chosen), asked(std::move(paths)) {}

    void add(const MatchRecord& match);

    struct Column {
        std::string name;
        Measure measure = Measure::count;
        bool is_breakdown = false;
        std::vector<Part> parts;                  // these two may end before the last match
        std::vector<std::vector<double>> values;  // only where quantiles are compared
    };
    struct Row {
        std::optional<Seed> seed;
        Hash hash = 0;
        std::vector<double> alive;
        std::vector<double> teams_alive;
        std::vector<Part> kills;
    };

    SummaryOptions options;
    std::vector<std::string> asked;
    std::vector<Column> columns;
    std::map<std::string, std::size_t> column_named;
    std::vector<Row> rows;
};

struct Change {
    std::string name;
    Measure measure = Measure::count;
    Difference difference;
    Figure adjusted_p;
    bool significant = false;
    bool is_breakdown = false;  // by gun, place or kind of player
    std::string_view curve;     // if it is a point of one: "alive_at", "teams_alive_at", ...
    std::optional<int> time;

    // A gun's quantiles and ranges only say more exactly what its other figures say.
    bool is_fine_detail() const;
};

struct Comparison {
    bool paired = false;
    std::size_t matches_a = 0;  // those that were used
    std::size_t matches_b = 0;
    std::size_t left_out_a = 0;  // those that the other side lacks, if paired
    std::size_t left_out_b = 0;
    std::size_t shared_seeds = 0;
    SeedList changed;  // shared seeds that end in another hash
    std::vector<Change> changes;
    Figure alive_gap;  // the largest between the two mean curves
};

// Where at least half of the smaller side's seeds are shared, only those are used, in pairs.
Comparison compare(const Sample& a, const Sample& b);

// Adds the figures that come straight from the two scenarios. They are exact, so none is tested.
void add_ideal_changes(Comparison& comparison, const Origin& a, const Origin& b);

// The summaries are of the matches that the comparison uses.
struct ComparedStores {
    Summary a;
    Summary b;
    Comparison comparison;
};
ComparedStores compare_stores(const std::string& file_a, const std::string& file_b,
                              const SummaryOptions& options,
                              const std::vector<std::string>& asked = {});

}  // namespace ringfall::lab
