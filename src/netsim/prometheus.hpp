#pragma once

#include "netsim/figures.hpp"

namespace ringfall::net {

// The text exposition format, in Prometheus's base units: seconds, metres and bytes.
std::string prometheus_text(const Figures& figures);

}  // namespace ringfall::net
