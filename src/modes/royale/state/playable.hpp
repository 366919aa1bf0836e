#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Fails if loaded tables refer to something that this scenario does not have, as those of a damaged
// file or of a fork that removes a mechanic in use can.
void require_playable(const World& world);

}  // namespace ringfall::royale
