#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fixed.hpp"

// What a mode tells reports about its guns, as plain data.

namespace ringfall {

// Its name is a label of the field `weapon` of events, and of `item` in "pickup".
struct GunSpec {
    std::string name;
    std::int32_t bullets_per_shot = 1;
};

// A shooter who never misses, against a target at full health who stands still.
struct IdealShooting {
    std::vector<Length> ranges{metres(10), metres(25), metres(50), metres(100), metres(200)};
    bool headshots = false;  // otherwise every bullet hits the torso
};

struct IdealKill {
    std::string gun;
    std::string armour;  // what the target wears: "none", "vest-1" or "shield-2+vest-1"
    Length range = 0;
    // Both are empty if the gun cannot kill from there. The time runs from the first hit to the
    // last, in ten-thousandths of a second.
    std::optional<std::int64_t> shots;
    std::optional<std::int64_t> time;
};

}  // namespace ringfall
