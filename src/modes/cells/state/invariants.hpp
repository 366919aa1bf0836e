#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// Of the tables alone, which may hold anything.
std::optional<std::string> first_fault(const World& world);

// The same, and that mass is conserved and the caches agree with the tables.
std::optional<std::string> first_broken_invariant(const World& world);

}  // namespace ringfall::cells
