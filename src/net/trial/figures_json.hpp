#pragma once

#include "io/json.hpp"
#include "net/trial/figures.hpp"

namespace ringfall::net {

Json figures_json(const Figures& figures);

}  // namespace ringfall::net
