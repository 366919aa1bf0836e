#pragma once

#include <deque>

#include "net/server/visibility_cache.hpp"
#include "net/wire/reliable.hpp"

namespace ringfall::net {

// The last seconds of everyone's movement, ten times a second, to show the dead how they died.
class DeathCams {
public:
    // After each step. It keeps nothing unless the scenario has a `death_cam`.
    void remember(const VisibilityCache& visibility);

    // The clip shows the two of them, and nobody else.
    void serve(const royale::World& world, const royale::DeathCamStarted& death,
               ReliableSender& notices) const;

private:
    struct Spot {
        PackedPoint place;
        std::int32_t yaw = none;  // none for the dead
    };
    struct Still {
        Tick tick = 0;
        std::vector<Spot> spots;  // by agent
    };

    std::deque<Still> history_;
};

}  // namespace ringfall::net
