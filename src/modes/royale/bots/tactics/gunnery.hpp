#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// Whether it is a gun for fighting, and has or can load a round.
bool can_fight_with(KindId gun, const Kit& kit, const Gear& gear);

// The carried gun with the most firepower at this distance, or none. The one in hand is favoured.
KindId best_gun(const Turn& turn, Length distance);

// The one to carry with no enemy in sight: for short range by houses, and for long range elsewhere.
KindId usual_gun(const Turn& turn);

// The magnification that the bot would have through that gun.
Ratio scope_on(const Turn& turn, KindId gun);

// Aims with the bot's error, leading the target, and fires one burst.
void fire_at(Turn& turn, const Sighting& target);

// How to throw so as to land `range` away and `drop` lower. Nothing if that is too far.
struct Lob {
    Angle pitch = 0;
    Speed speed = 0;
};
std::optional<Lob> lob_for(const Throwable& throwable, Length range, Length drop);

// A carried throwable with this effect, or none.
KindId throwable_with(Throwable::Effect effect, const Kit& kit, const Gear& gear);

// Lobs a carried throwable with this effect. False if it has none, or the place is out of reach.
bool lob_at(Turn& turn, Throwable::Effect effect, Vec2 place);

}  // namespace ringfall::royale
