#include "net/wire/player.hpp"

#include "modes/royale/settings/settings.hpp"

namespace ringfall::net {

static_assert(sizeof(royale::Sighting) == 10 * sizeof(std::int32_t),
              "a new field of Sighting needs a place in Player");

PackedPoint pack_point(Vec2 point) {
    const std::int32_t x = scale(std::max(point.x, 0), 1, centimetres(1));
    const std::int32_t y = scale(std::max(point.y, 0), 1, centimetres(1));
    return {x & 0xFFFF, y & 0xFFFF, (y >> 16) * PackedPoint::squares_across + (x >> 16)};
}

Vec2 unpack_point(const PackedPoint& place) {
    return {centimetres((place.square % PackedPoint::squares_across << 16) + place.x),
            centimetres((place.square / PackedPoint::squares_across << 16) + place.y)};
}

Player player_of(const royale::Sighting& sighting, const royale::Agent& agent) {
    const bool crouched = sighting.height == royale::crouching_height;
    return {.id = sighting.id,
            .place = pack_point(sighting.foot.xy()),
            .velocity = scale(sighting.velocity, 1, Player::speed_step),
            .yaw = wrapped(agent.yaw) / Player::angle_step,
            .flags = (crouched ? Player::crouched : 0) | (sighting.armed != 0 ? Player::armed : 0),
            .altitude = agent.altitude / centimetres(1),
            .status = sighting.status};
}

royale::Sighting sighting_of(const Player& player, Vec2 position, Vec2 velocity) {
    const Length height = player.status == royale::Status::knocked ? royale::knocked_height
                          : (player.flags & Player::crouched) != 0 ? royale::crouching_height
                                                                   : royale::standing_height;
    return {.id = player.id,
            .status = player.status,
            .foot = at_height(position, centimetres(player.altitude)),
            .height = height,
            .velocity = velocity,
            .armed = (player.flags & Player::armed) != 0 ? 1 : 0,
            .own = (player.flags & Player::second_hand) == 0 ? 1 : 0};
}

}  // namespace ringfall::net
