#pragma once

#include "engine/bots/learning/encoder.hpp"

namespace ringfall::royale::learning {

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& level);

}  // namespace ringfall::royale::learning
