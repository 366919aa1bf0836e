#pragma once

#include "lab/metrics/statistics.hpp"

namespace ringfall::lab {

struct Bounds {
    double low = 0;
    double high = 0;
};

// A metric as one match gives it. Reports, comparisons, sweeps and CSV files all list these.
struct Reading {
    std::string name;
    Measure measure = Measure::count;
    Part part;
    std::vector<double> values;  // for quantiles; shares have none
};

// The same names in the same order for every match, apart from its source's own counts and gauges.
// A name such as "death_causes.zone" is a path in the report.
std::vector<Reading> measure(const MatchRecord& match);

// A metric of which a match has any number of values, such as the lengths of its fights.
Reading reading_of(std::string name, Measure measure, std::span<const double> values);

// "zone" for "death_causes.zone"; empty for the name of any other kind of metric.
std::string cause_in(std::string_view name);

// A metric that only some commands ask for: whether the match ends in a window, not by timeout.
Reading window_reading(const MatchRecord& match, Bounds window);

}  // namespace ringfall::lab
