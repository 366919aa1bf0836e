#pragma once

#include "io/json.hpp"
#include "lab/metrics/figure_text.hpp"
#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// The part of a result at a path such as "duration.p50"; null where the result does not know it.
// A comparison's paths may leave out "metrics.". A path that no such result has is an Error.
const Json& figure_at(const Json& result, std::string_view path);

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
