#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void split(World& world, AgentId agent, Angle heading);

// Into equal pieces that fly apart, as far as its owner may have more cells.
void burst(World& world, BlobIndex index);

bool may_merge(const World& world, const Blob& a, const Blob& b);
void merge_cells(World& world);

}  // namespace ringfall::cells
