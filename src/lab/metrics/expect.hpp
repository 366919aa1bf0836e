#pragma once

#include "lab/metrics/figure_path.hpp"
#include "lab/metrics/figure_text.hpp"

namespace ringfall::lab {

// "duration.p50 in 1200..1500", "death_causes.zone < 0.15" or "duration.significant == false".
struct Expectation {
    std::string text;
    std::string path;
    std::string relation;
    Bounds bounds;     // both ends are the number, unless the relation is "in"
    std::string word;  // what follows the relation
};

Expectation parse_expectation(const std::string& text);

// An unknown figure meets no expectation.
bool holds(const Expectation& expectation, const Json& found);

}  // namespace ringfall::lab
