#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall::royale {

struct Beacons {
    std::optional<std::vector<Vec2>> positions;
    Seconds time = seconds(7);
    std::optional<std::int32_t> uses;

    std::vector<Vec2> sites;  // set by resolve()
};

struct Redeploy {
    std::int32_t until_phase = 2;
    Seconds delay = seconds(20);
    bool needs_mate = false;
    bool near_mate = false;
    std::optional<std::int32_t> lives;
    std::optional<Beacons> beacons;
};

Keys keys_of(Redeploy& redeploy);
void resolve(Redeploy& redeploy, const Scenario& scenario);

}  // namespace ringfall::royale
