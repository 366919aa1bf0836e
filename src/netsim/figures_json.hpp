#pragma once

#include "io/json.hpp"
#include "netsim/catalogue.hpp"

namespace ringfall::net {

// `count`, `mean`, `p50`, `p95`, `p99` and `max`, in the spread's unit.
Json spread_json(const Spread& spread, const Histogram& histogram);

Json figures_json(const Figures& figures);

}  // namespace ringfall::net
