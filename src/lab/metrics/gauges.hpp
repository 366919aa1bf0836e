#pragma once

#include "engine/scenario/scenario.hpp"
#include "lab/metrics/record.hpp"

namespace ringfall::lab {

inline Measure measure_of_lengths(const Schema& schema) {
    return schema.length_unit.empty() ? Measure::units : Measure::metres;
}

// What the mode's gauges show of a match. Those by bot need `bots`, the name of each agent's.
Gauges read_gauges(const Match& match, std::span<const std::string> bots = {});

// The same names, all unknown.
Gauges blank_gauges(const Scenario& scenario, std::span<const std::string> bots);

inline bool is_by_bot(std::string_view name) {
    return name.find("_of_") != std::string_view::npos;
}

}  // namespace ringfall::lab
