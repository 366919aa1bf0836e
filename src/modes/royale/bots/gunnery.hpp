#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// A fighting bot takes aim this often.
inline constexpr Seconds aim_interval = milliseconds(350);

// Roughly the damage a second that a fair shot does with the weapon at this distance.
std::int64_t firepower(const Weapon& weapon, Length distance);

// Beyond this, the weapon is not worth firing.
Length useful_range(const Weapon& weapon);

// Whether it is a gun for fighting, and has or can load a round.
bool can_fight_with(KindId gun, const Kit& kit, const Gear& gear);

// The carried gun with the most firepower at this distance, or none. The one in hand is favoured.
KindId best_gun(const Turn& turn, Length distance);
KindId usual_gun(const Turn& turn);

std::vector<GunRating> rate_guns(const Gear& gear);

// Aims with the bot's error, leading the target, and fires one burst.
void fire_at(Turn& turn, const Sighting& target);

// Lobs a carried throwable with this effect. False if it has none, or the place is out of reach.
bool lob_at(Turn& turn, Throwable::Effect effect, Vec2 place);

}  // namespace ringfall::royale
