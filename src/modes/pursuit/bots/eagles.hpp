#pragma once

#include "modes/pursuit/bots/turn.hpp"

namespace ringfall::pursuit {

// Straight at the nearest chick.
Steer chase(const Turn& turn);

// Picks a chick, heads for where it will be, and gets round the hen. In a pack, it keeps to the
// chicks of its own Voronoi cell, and strikes while a mate keeps the hen busy.
Steer hunt(const Turn& turn, bool in_pack);

}  // namespace ringfall::pursuit
