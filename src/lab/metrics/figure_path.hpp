#pragma once

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// The part of a result at a path such as "duration.p50"; null where the result does not know it.
// A comparison's paths may leave out "metrics.". A path that no such result has is an Error.
const Json& figure_at(const Json& result, std::string_view path);

// The metric that a path names, or that it names a figure of; null if there is none.
const Metric* metric_at(const Summary& summary, std::string_view path);

// How to show the figure at a path in the report.
Measure measure_at(const Summary& summary, std::string_view path);

}  // namespace ringfall::lab
