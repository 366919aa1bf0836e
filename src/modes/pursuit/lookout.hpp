#pragma once

#include "engine/control/lookout.hpp"

namespace ringfall::pursuit {

std::unique_ptr<Lookout> make_lookout(const Match& match, Seed seed,
                                      std::span<const AgentId> agents);

}  // namespace ringfall::pursuit
