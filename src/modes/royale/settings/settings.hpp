#pragma once

#include "modes/royale/settings/circles.hpp"
#include "modes/royale/settings/lifts.hpp"
#include "modes/royale/settings/loot.hpp"
#include "modes/royale/settings/mechanics.hpp"
#include "modes/royale/settings/redeploy.hpp"
#include "modes/royale/settings/revision.hpp"
#include "modes/royale/settings/vehicles.hpp"

namespace ringfall::royale {

// Lag compensation gives each agent an id in each tick.
inline constexpr std::int64_t max_poses = 2'000'000'000;

inline constexpr Length standing_height = centimetres(180);
inline constexpr Length crouching_height = centimetres(130);
inline constexpr Length knocked_height = centimetres(70);
inline constexpr Length chest_height = centimetres(120);
inline constexpr Fixed gravity = 98'000;  // m/s^2

constexpr Length eye_level(Length body_height) {
    return body_height - centimetres(20);
}

using Loadout = std::map<std::string, std::int32_t>;

// The royale's keys in an entry of "agents".
struct Physique {
    Length radius = centimetres(40);
    Speed speed = centimetres(450);
    Health health = 100 * one;
    std::optional<Loadout> loadout;

    std::vector<std::pair<KindId, std::int32_t>> starting_items;  // set by resolve()
};

struct ScriptedBullet {
    Seconds time = 0;
    Vec2 position;
    Vec2 velocity;
    Health damage = 40 * one;
    Length radius = 0;
};

// The rules of one royale scenario. Players know them, so bots may read them, all but the
// centres of circles to come and the scripted bullets.
struct Settings {
    std::vector<Physique> groups;
    std::optional<Circles> circles;
    std::vector<ScriptedBullet> bullets;
    Movement movement;
    PerceptionSettings perception;
    Handling handling;
    Gear gear;
    Loadout loadout;
    bool friendly_fire = false;
    std::optional<Melee> melee;
    std::optional<Knockdowns> knockdown;
    std::optional<Shields> shields;
    std::optional<Redeploy> redeploy;
    std::optional<Flight> flight;
    std::optional<Loot> loot;
    std::optional<Vehicles> vehicles;
    Lifts lifts;
    std::optional<Airdrops> airdrops;
    std::optional<LagCompensation> lag_compensation;
    std::optional<DeathCam> death_cam;

    // Set by resolve().
    RuleFlags flags;
    Length widest_radius = 0;  // this and the rest are bounds for searches
    Speed fastest_speed = 0;
    Speed fastest_on_foot = 0;
    Length widest_vehicle = 0;
    Ratio strongest_scope = one;
};

// Null in a scenario without any.
inline const Beacons* beacons_of(const Settings& settings) {
    return settings.redeploy && settings.redeploy->beacons ? &*settings.redeploy->beacons : nullptr;
}

RuleFlags flags_of(const Scenario& scenario);

Keys keys_of(Settings& settings);
Keys keys_of(Physique& physique);
void resolve(Settings& settings, const Scenario& scenario);

}  // namespace ringfall::royale
