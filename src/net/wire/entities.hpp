#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/state/record.hpp"
#include "modes/royale/state/rows.hpp"

// All that a client's snapshot can hold. Each begins with its id. The values that change most come
// next, where the first byte of a mask reaches them.

namespace ringfall::net {

// A point on the map in whole centimetres: 16 bits each way, within a square of 655.36 m.
struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t square = 0;
};

Place place_of(Vec2 point);
Vec2 point_of(const Place& place);

// One's own movement is exact, so that predictions can be.
struct Self {
    AgentId id = none;
    Vec2 position;
    Length altitude = 0;
    Flag moving = 0;
    Vec2 target;
    royale::Gait gait = royale::Gait::run;
    royale::Status status = royale::Status::standing;
};

struct Hands {
    AgentId id = none;
    std::int32_t cooldown = 0;
    Angle recoil = 0;
    std::int32_t shots = 0;
    Angle yaw = 0;
    Tick last_shot = none;
    royale::KindId weapon = none;
    royale::Task task = royale::Task::idle;
    Id task_target = none;
};

struct Vitals {
    AgentId id = none;
    Health health = 0;
    Health boost = 0;
    Health shield_gap = 0;
    Tick last_hit = none;
    Tick woken = none;  // when an order last ended, or something befell the player or its team
    std::int32_t kills = 0;
    Vec2 marker;
};

struct Stack {
    royale::KindId id = none;
    std::int32_t count = 0;
    std::int32_t loaded = 0;
    Health wear = 0;
    Id item = none;
};

// What only those aboard know of a vehicle.
struct Ride {
    Id id = none;
    Vec2 target;
    Speed cruise = 0;
    Speed arrival = 0;
    AgentId driver = none;
    std::int32_t seat = 0;
};

// Anyone else: a mate, a spectator's subject, or an enemy in sight.
struct Player {
    static constexpr Speed speed_step = centimetres(5);
    static constexpr Angle angle_step = full_turn / 256;
    static constexpr std::int32_t crouched = 1;
    static constexpr std::int32_t armed = 2;
    static constexpr std::int32_t second_hand = 4;  // only a mate sees it

    AgentId id = none;
    Place place;
    Vec2 velocity;
    std::int32_t yaw = 0;
    std::int32_t flags = 0;
    std::int32_t altitude = 0;  // centimetres
    royale::Status status = royale::Status::standing;
};

// What a team knows of its members beyond that.
struct Comrade {
    AgentId id = none;
    std::int32_t health = 0;  // whole points, rounded up
    Flag moving = 0;
    Vec2 target;
    Vec2 marker;
    Id vehicle = none;
    AgentId reviving = none;
};

struct Ring {
    Id id = 0;
    std::int32_t phase = 0;
    Circle from;
    Circle to;
    Tick shrink_tick = 0;
    Tick end_tick = 0;
    Health dps = 0;
};

// The circle after the next, if the scenario reveals it.
struct Forecast {
    Id id = 0;
    Circle circle;
};

struct Airdrop {
    Id id = none;
    royale::CrateStage stage = royale::CrateStage::announced;
    Vec2 landing;
    Tick since = none;
};

struct Pickup {
    Id id = none;
    Place place;
    royale::KindId kind = none;
    std::int32_t count = 0;
    std::int32_t loaded = 0;
    Health wear = 0;
};

// A vehicle that no enemy rides. One that an enemy rides would give that enemy away.
struct Car {
    Id id = none;
    Place place;
    Angle heading = 0;
    Speed speed = 0;
    std::int32_t fuel = 0;  // whole metres, rounded up
    Health durability = 0;
    std::int32_t riders = 0;
    std::int32_t type = 0;
};

// A grenade, without its thrower or its fuse.
struct Missile {
    Id id = none;
    Place place;
    std::int32_t height = 0;  // centimetres above sea level
    Flag resting = 0;
    royale::KindId kind = none;
};

// Smoke or fire.
struct Plume {
    Id id = none;
    Place place;
    royale::KindId kind = none;
    Tick until = none;
};

using Entities = Kinds<Self, Hands, Vitals, Stack, Ride, Player, Comrade, Ring, Forecast,
                       royale::Plane, Airdrop, Pickup, Car, Missile, Plume>;
inline constexpr int entity_kinds = Entities::kind<Plume> + 1;

// Snapshots, visible sets and updates are all in the order of these.
using EntityKey = std::int64_t;

constexpr EntityKey key_of(std::int32_t kind, Id id) {
    return (EntityKey{kind} << 32) + id;
}
constexpr EntityKey key_of(const Record& entity) {
    return key_of(entity.kind, entity.values[0]);
}

// What both sides expect of an entity this much later, and take its difference from: that a
// player has kept its velocity, and that nothing else has changed.
inline Record foreseen(const Record& entity, Tick ticks, std::int32_t tick_rate) {
    std::optional<Player> player = Entities::as<Player>(entity);
    if (!player) return entity;
    const Vec2 way =
        scale(player->velocity, std::int64_t{Player::speed_step} * ticks, centimetres(tick_rate));
    player->place.x = narrow(std::int64_t{player->place.x} + way.x);
    player->place.y = narrow(std::int64_t{player->place.y} + way.y);
    return Entities::pack(*player);
}

// A snapshot's hash is the wrapping sum of these.
std::uint32_t fingerprint(const Record& entity);

// Whether every index in it names something of the scenario, and every figure is one that a match
// can have.
bool is_sound(const Record& entity, const Scenario& scenario);

}  // namespace ringfall::net
