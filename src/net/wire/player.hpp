#pragma once

#include "modes/royale/perception/observation.hpp"

// Other players' bodies are most of the traffic, so theirs is the one row of an observation that is
// packed by hand.

namespace ringfall::net {

// A point on the map in whole centimetres: 16 bits each way, within a square of 655.36 m.
struct PackedPoint {
    static constexpr int squares_across = 32;  // 21 km

    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t square = 0;
};

PackedPoint pack_point(Vec2 point);
Vec2 unpack_point(const PackedPoint& place);

// Anyone else: a mate, a spectator's subject, or an enemy in sight.
struct Player {
    static constexpr Speed speed_step = centimetres(5);
    static constexpr Angle angle_step = full_turn / 256;
    static constexpr std::int32_t crouched = 1;
    static constexpr std::int32_t armed = 2;
    static constexpr std::int32_t second_hand = 4;  // only a mate sees it

    AgentId id = none;
    PackedPoint place;
    Vec2 velocity;
    std::int32_t yaw = 0;
    std::int32_t flags = 0;
    std::int32_t altitude = 0;  // centimetres
    royale::Status status = royale::Status::standing;
};

// The position in the row of a mate who moves, which its Player gives more cheaply.
inline constexpr Vec2 sent_as_player{none, none};

Player player_of(const royale::Sighting& sighting, const royale::Agent& agent);

// With the position and velocity that the client has interpolated. The foot's z is its altitude.
royale::Sighting sighting_of(const Player& player, Vec2 position, Vec2 velocity);

}  // namespace ringfall::net
