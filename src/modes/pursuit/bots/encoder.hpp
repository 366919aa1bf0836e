#pragma once

#include "engine/bots/learning/encoder.hpp"

namespace ringfall::pursuit {

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& level);

}  // namespace ringfall::pursuit
