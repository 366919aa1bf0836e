#pragma once

#include "modes/tanks/rows.hpp"

namespace ringfall {
class Match;
}

namespace ringfall::tanks {

// Every tank sees the whole field. It is valid until the match changes.
struct Observation {
    Tick tick = 0;
    std::span<const Tank> tanks;
    std::span<const Bullet> bullets;
};

Observation observe(const Match& match);

}  // namespace ringfall::tanks
