#pragma once

#include "engine/control/perception.hpp"

namespace ringfall::royale {

std::unique_ptr<Perception> make_perception(const Match& match, Seed seed,
                                            std::span<const AgentId> agents);

}  // namespace ringfall::royale
