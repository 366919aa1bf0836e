#pragma once

#include <filesystem>

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"
#include "lab/studies/agreement.hpp"

namespace ringfall::lab {

class Variations;

inline constexpr std::size_t max_sweep_points = 10'000;

// A scenario key and the values that it takes, as --set would be given them.
struct Axis {
    std::string path;
    std::vector<std::string> values;
};

// "PATH=30,60,90" or "PATH=30..90:30". The path of factors, "PATH*=1,2", keeps its star.
Axis parse_axis(const std::string& text);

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

std::size_t grid_size(std::span<const Axis> axes);

// Checks every point of the grid, then plays each on the same seeds.
void run_sweep(Sweep& sweep, Variations& scenario, const Workers& workers);

Json sweep_json(const Sweep& sweep);
std::string sweep_csv(const Sweep& sweep);

// How to show the figure at a path in the report.
Measure measure_at(const Summary& summary, std::string_view path);

}  // namespace ringfall::lab
