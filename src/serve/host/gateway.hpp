#pragma once

#include "serve/host/process.hpp"

namespace ringfall::serve {

// Runs a lobby for the servers that join it, until a signal or the end of its duration.
void run_gateway(const ProcessConfig& config);

}  // namespace ringfall::serve
