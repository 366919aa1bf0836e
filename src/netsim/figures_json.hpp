#pragma once

#include "io/json.hpp"
#include "netsim/figures.hpp"

namespace ringfall::net {

Json figures_json(const Figures& figures);

}  // namespace ringfall::net
