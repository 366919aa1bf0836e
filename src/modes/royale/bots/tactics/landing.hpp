#pragma once

#include "modes/royale/bots/turn.hpp"

// Where to land: chosen from the map in the plane, and changed by the parachutes in sight.

namespace ringfall::royale {

// How far a jumper at this altitude can still drift before its parachute opens, and in all.
Length drift_in_free_fall(const Flight& flight, Length altitude);
Length drift_in_all(const Flight& flight, Length altitude);

struct Abeam {
    Length along = 0;  // from the flight's start
    Length aside = 0;
};
Abeam abeam_of(const Plane& plane, Vec2 place);

// For a bot in the plane that leads its team, or is alone.
Landing choose_landing(Turn& turn);

// A house of its own in an area.
Landing landing_in(Turn& turn, Vec2 area);

// Another area within its glide, if enemies head for its own and it finds an emptier one.
std::optional<Vec2> quieter_area(Turn& turn, const Landing& landing);

// By this a follower can tell that its leader wants a fight.
bool is_contested_hot_spot(const Turn& turn, Vec2 area);

// The nearest house that nobody else heads for, or else the place itself.
Vec2 free_house_near(const Turn& turn, Vec2 place);

}  // namespace ringfall::royale
