#pragma once

#include "map/island/relief.hpp"

#include "map/island/revision.hpp"

namespace ringfall::island {

enum class Settlement { town, village, compound };

struct Site {
    Settlement kind = Settlement::compound;
    Circle area;
    int houses = 0;
};

// Well spread over gentle, dry ground; the largest first.
std::vector<Site> choose_sites(const Relief& relief, Seed seed, GeneratorFlags flags);

}  // namespace ringfall::island
