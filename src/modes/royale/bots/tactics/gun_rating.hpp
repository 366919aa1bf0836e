#pragma once

#include "modes/royale/settings/gear.hpp"

namespace ringfall::royale {

// Beyond this, a bot fires one careful shot at a time.
inline constexpr Length tap_fire_range = metres(60);

// A fighting bot takes aim this often.
constexpr Seconds time_to_aim(Length range) {
    return range > tap_fire_range ? milliseconds(800) : milliseconds(350);
}

// Roughly the damage a second that a fair shot does with the weapon at this distance.
std::int64_t firepower(const Weapon& weapon, Length distance);

// What players make of a gun, from the scenario's figures alone.
struct GunRating {
    static constexpr std::array ranges{metres(6), metres(25), metres(80), metres(200)};

    Length useful_range = 0;                   // beyond it, the gun is not worth firing
    Length best_range = 0;                     // that its owner tries to hold
    std::array<Ratio, ranges.size()> power{};  // as a share of the best gun's at each range
    std::int64_t indoor_power = 0;             // firepower() at the usual range of a fight there
    std::int64_t outdoor_power = 0;
};

// By kind.
std::vector<GunRating> rate_guns(const Gear& gear);

// Of carrying both. Two guns for different ranges are worth more than two for the same.
std::int64_t worth_of(const GunRating& first, const GunRating& second);

}  // namespace ringfall::royale
