#pragma once

#include "modes/pursuit/rows.hpp"

namespace ringfall::pursuit {

// The index of the bird that a chick follows: the hen or chick before it in the list or, for the
// very first, the first hen.
template <class Birds>
std::optional<std::size_t> leader_of(const Birds& birds, std::size_t chick) {
    for (std::size_t i = chick; i-- > 0;) {
        if (birds[i].role != Role::eagle) return i;
    }
    for (std::size_t i = chick; i < birds.size(); ++i) {
        if (birds[i].role == Role::hen) return i;
    }
    return std::nullopt;
}

}  // namespace ringfall::pursuit
