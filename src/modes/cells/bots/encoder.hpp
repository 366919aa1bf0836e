#pragma once

#include "engine/bots/learning/encoder.hpp"

namespace ringfall::cells {

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& level);

}  // namespace ringfall::cells
