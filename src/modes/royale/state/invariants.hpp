#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Checks what must hold after every tick. It counts the items only when they have changed.
class InvariantChecker {
public:
    std::optional<std::string> broken_invariant(const World& world);

private:
    std::optional<std::size_t> item_changes_seen_;
};

}  // namespace ringfall::royale
