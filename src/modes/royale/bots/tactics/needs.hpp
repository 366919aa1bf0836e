#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

bool is_armed(const Kit& kit, const Gear& gear);

// From 0 with a full kit to `one` with none.
Ratio loot_need(const Turn& turn);

// Such as a gun, or all armour.
inline bool lacks_basics(const Turn& turn) {
    return loot_need(turn) >= percent(25);
}

// How much the bot wants an item on the ground; 0 if not at all.
int desire_for(const Turn& turn, const Item& item);

// The carried gun that it would give up for this one; none if it has a hand free.
KindId spare_gun(const Turn& turn, KindId taken);

}  // namespace ringfall::royale
