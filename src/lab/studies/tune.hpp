#pragma once

#include <filesystem>

#include "lab/run/workers.hpp"
#include "lab/studies/targets.hpp"

namespace ringfall::lab {

class Variations;

// A scenario key that tuning may move.
struct TunedKey {
    std::string path;
    Bounds bounds;
    double grain = 0;  // values are multiples of it
    Figure before;
    double after = 0;
};

// "PATH=LOW..HIGH".
TunedKey parse_tuned_key(const std::string& text);

struct Tuning {
    std::vector<TunedKey> tuned_keys;
    std::vector<Target> targets;
    std::map<std::string, std::vector<std::string>> variants;  // further assignments, by name
    SeedRange seeds;        // for every trial, so that trials differ by their keys alone
    SeedRange fresh_seeds;  // for the confirmation
    int max_trials = 40;
    SummaryOptions options;

    // Filled by run_tuning(), with one entry for each target.
    int trials = 0;
    std::vector<Measure> measures;
    std::vector<TargetResult> at_start;
    std::vector<TargetResult> fitted;
    std::vector<TargetResult> confirmed;

    bool met() const { return std::ranges::all_of(confirmed, &TargetResult::met); }
};

// "NAME:PATH=VALUE".
void add_variant(Tuning& tuning, const std::string& text);

// If the search uses all its trials.
double most_matches(const Tuning& tuning);

// Twice as many seeds, right after the given ones or else right before.
SeedRange seeds_beside(SeedRange seeds);

// Told each trial's assignments and its loss, the sum of squared residuals.
using TrialLog = std::function<void(std::span<const std::string>, double)>;

void run_tuning(Tuning& tuning, Variations& scenario, const Workers& workers,
                const TrialLog& log = {});

// The text of a scenario at `path` that extends the original by the overrides and the tuned keys.
std::string tuned_scenario(const Tuning& tuning, const Variations& scenario,
                           const std::filesystem::path& path);

Json tuning_json(const Tuning& tuning);

}  // namespace ringfall::lab
