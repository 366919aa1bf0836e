#pragma once

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// What `report --json` prints, and what expectations and targets name parts of.
Json summary_json(const Summary& summary);

// Rounded to millionths; null if unknown.
Json figure_json(Figure value);

// "mean", with "low" and "high" for its 95% interval.
Json estimate_json(const Estimate& estimate);

// Its mean, its quantiles and "matches"; null if no match records it.
Json metric_json(const Metric& metric);

// KEY as a plain number, with KEY_low and KEY_high beside it.
void add_with_interval(Json& json, const std::string& key, const Estimate& estimate);

// "p10", "p50", "p90", "min" and "max".
Json quantiles_json(const Distribution& values);

Json seeds_json(const SeedList& seeds);

}  // namespace ringfall::lab
