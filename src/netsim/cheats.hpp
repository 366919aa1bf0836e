#pragma once

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/commands.hpp"
#include "net/config.hpp"

// The scripted cheats. Each is a change to the client alone, as a real one would be.

namespace ringfall::net {

// speed: its clock runs fast, by one more frame in this many.
inline constexpr int frames_for_one_stolen = 4;

// fire_rate: it repeats each pull of the trigger in every frame for this long.
inline constexpr Micros rapid_fire_time = 300 * millisecond;

// timestamps: it shoots at a snapshot that is this much older, and claims that it saw no newer one.
inline constexpr Micros backtrack = 150 * millisecond;

// aim: at the head, with no error of the hand.
inline void aim_at_head(royale::Fire& fire, const royale::Observation& view,
                        const royale::Sighting& foe, const royale::Weapon& weapon) {
    const Length range = distance(view.position(), foe.foot.xy());
    const Vec2 lead =
        weapon.muzzle_speed ? scale(foe.velocity, range, *weapon.muzzle_speed) : Vec2{};
    const Vec3 way = foe.foot + at_height(lead, times(foe.height, percent(92))) - view.location.eye;
    fire.yaw = bearing(way.xy());
    fire.pitch = pitch_of(way) - view.self.recoil;
}

}  // namespace ringfall::net
