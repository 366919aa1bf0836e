#pragma once

#include <filesystem>

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"
#include "lab/studies/agreement.hpp"
#include "lab/studies/sweep_axes.hpp"

namespace ringfall::lab {

class Variations;

struct SweepPoint {
    std::vector<std::string> values;  // one for each axis
    Hash digest = 0;
    std::vector<Estimate> figures;      // a mean has an interval; a quantile has none
    std::vector<std::int64_t> matches;  // that each figure rests on
    std::string store;                  // its file, if it is kept
};

struct Sweep {
    std::vector<Axis> axes;
    std::vector<std::string> figures;  // metrics, or paths in a report
    SeedRange seeds;
    SummaryOptions options;
    std::optional<std::filesystem::path> store_folder;

    // Filled by run_sweep().
    std::vector<Measure> measures;   // one for each figure
    std::vector<SweepPoint> points;  // the first axis changes fastest

    // Where the last of several axes lists populations: how each figure changes from their first
    // point to each of their others. By point, then by figure.
    std::optional<Agreement> agreement;
};

// Checks every point of the grid, then plays each on the same seeds.
void run_sweep(Sweep& sweep, Variations& scenario, const Workers& workers);

Json sweep_json(const Sweep& sweep);
std::string sweep_csv(const Sweep& sweep);

}  // namespace ringfall::lab
