#pragma once

#include "modes/royale/state/world.hpp"
#include "net/cheat.hpp"

namespace ringfall::net {

struct Marksmanship {
    std::int64_t hits = 0;
    std::int64_t headshots = 0;
};

// How many standard deviations the player's headshots lie above the others' rate, in hundredths.
std::int64_t headshot_z(const Marksmanship& player, const Marksmanship& others);

// Watches for aim that is possible, but too good to be likely.
class AimMonitor {
public:
    explicit AimMonitor(std::size_t agents) : histories_(agents) {}

    // After each step.
    void review(const royale::World& world);

    // By all that it has seen so far.
    void accuse(AgentId agent, Suspicions& suspicions) const;

private:
    struct AimHistory {
        Angle yaw = 0;  // before this step
        Tick last_hit = none;
        Marksmanship record;
        int flicks = 0;  // shots that come with a turn
        int snaps = 0;   // of those, the ones dead on a head
    };

    std::vector<AimHistory> histories_;
    Marksmanship room_;
};

}  // namespace ringfall::net
