#pragma once

#include <span>
#include <vector>

namespace ringfall::serve {

// The team of each party, given their sizes in the order of their coming; none for one that must
// wait for the next match. A party is never split. It has a team to itself while there are enough,
// and after that joins the first that has room.
std::vector<int> place_parties(std::span<const int> parties, std::span<const int> teams);

}  // namespace ringfall::serve
