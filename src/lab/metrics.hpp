#pragma once

#include "lab/statistics.hpp"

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

// A metric that only some commands ask for: whether the match ends in a window, not by timeout.
Reading window_reading(const MatchRecord& match, Bounds window);

// For people: "21:07", "16.6 m", "78.2", "7.1%", and "unknown".
std::string to_text(Figure value, Measure measure);

// With its sign, and with seconds kept as seconds: "-29.5 s", "+1.2 pt".
std::string change_text(Figure change, Measure measure);

// "first_kill" gives "first kill", and "death_causes.zone" gives "zone deaths".
std::string title_of(std::string_view name);

}  // namespace ringfall::lab
