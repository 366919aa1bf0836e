#pragma once

#include "modes/royale/bots/turn.hpp"

// A survivor's behaviours. Each returns true if it has taken the turn, and so keeps those after it
// in survivor.cpp from acting.

namespace ringfall::royale {

// drop.cpp
bool drop_in(Turn& turn);

// squad.cpp
bool crawl(Turn& turn);
bool revive_mate(Turn& turn);
bool follow_leader(Turn& turn);

// beacons.cpp. note_return_at_beacon() forgets the plans of the last life, and takes no turn.
void note_return_at_beacon(Turn& turn);
bool call_fallen_mates(Turn& turn);

// shielding.cpp
bool recharge_shield(Turn& turn);

// riding.cpp
bool ride(Turn& turn);
bool fetch_vehicle(Turn& turn);

// dodging.cpp
bool dodge_hazards(Turn& turn);

// hiding.cpp
bool take_cover(Turn& turn);
bool keep_away(Turn& turn);

// fighting.cpp
bool fight(Turn& turn);

// hunting.cpp
bool press_lost_foe(Turn& turn);
bool come_back(Turn& turn);
bool hunt(Turn& turn);

// upkeep.cpp
bool heal(Turn& turn);
bool ready_weapons(Turn& turn);

// rotating.cpp. plan_rotation() only keeps the plan current, and takes no turn.
void plan_rotation(Turn& turn);
bool rotate(Turn& turn);
bool is_pressed_by_zone(const Turn& turn);
// The edge will soon pass it. It may still loot in haste, but it waits for nothing.
bool sees_edge_coming(const Turn& turn);

// looting.cpp
bool pick_up(Turn& turn);
bool open_airdrop(Turn& turn);
bool search_for_loot(Turn& turn);

// roaming.cpp
bool lie_low(Turn& turn);

}  // namespace ringfall::royale
