#include "modes/royale/settings/settings.hpp"

#include "core/sort.hpp"

namespace ringfall::royale {

Keys keys_of(ScriptedBullet& b) {
    return {
        key("time", "When it appears", b.time, any_time),
        required(key("position", "A bullet needs a place to start", b.position, any_coordinate)),
        required(key("velocity", "A bullet needs a velocity", b.velocity,
                     Range{-metres(3000), metres(3000), "m/s"})),
        key("damage", "To the first body on its path, whatever that wears", b.damage, any_health),
        key("radius", "Of the bullet", b.radius, Range{0, metres(50), "m"}),
    };
}

Keys keys_of(Physique& p) {
    return {
        key("radius", "Of the body's cylinder", p.radius, Range{centimetres(1), metres(50), "m"}),
        key("speed", "Running on plain ground", p.speed, any_speed),
        key("health", "At the start, and at most", p.health, Range{1, any_health.high}),
        key("loadout", "Instead of the scenario's loadout", p.loadout, whole_numbers(0, 10'000)),
    };
}

Keys keys_of(Settings& s) {
    const Keys play{
        key("circles", "The zone; there is none if absent", s.circles),
        key("bullets", "Bullets that belong to nobody", s.bullets),
        key("movement", "Gaits", s.movement),
        key("perception", "Sight and hearing", s.perception),
        key("handling", "Carrying and using items", s.handling),
        key("loadout", "How many of each item every agent starts with", s.loadout,
            whole_numbers(0, 10'000)),
        key("friendly_fire", "Whether team-mates hurt each other", s.friendly_fire),
    };
    const Keys mechanics{
        key("melee", "Blows with empty hands", s.melee),
        key("knockdown", "Agents with a mate standing are knocked down, not killed", s.knockdown),
        key("shields", "A shield that everyone has, and how shields recharge", s.shields),
        key("redeploy", "The dead return early in the match", s.redeploy),
        key("flight", "Agents start in a plane", s.flight),
        key("loot", "Items on the ground", s.loot),
        key("vehicles", "Cars and boats", s.vehicles),
        key("airdrops", "Crates of loot that fall into the safe area", s.airdrops),
        key("lag_compensation", "Shots are judged against what the shooter saw",
            s.lag_compensation),
        key("death_cam", "Events that mark a death cam", s.death_cam),
    };
    return play + keys_of(s.gear) + mechanics + keys_of(s.lifts);
}

namespace {

void resolve_loadout(Physique& physique, const Loadout& loadout, const Gear& gear,
                     const std::string& path) {
    std::array<int, socket_count> worn{};
    for (const auto& [name, count] : loadout) {
        const std::string item_path = fmt::format("{}.{}", path, name);
        const KindId kind = gear.find(name, item_path);
        if (count == 0) continue;
        const Socket socket = gear[kind].socket;
        const int in_socket = ++worn[static_cast<int>(socket)];
        if (socket != Socket::loose && (count > 1 || in_socket > (socket == Socket::gun ? 2 : 1))) {
            reject(item_path, "more than an agent can wear",
                   "two different guns, and one helmet, vest, shield, backpack and attachment for "
                   "each mount");
        }
        physique.starting_items.emplace_back(kind, count);
    }
}

void resolve_agents(Settings& settings, const Scenario& scenario) {
    const Map& map = *scenario.map;
    for (std::size_t i = 0; i < settings.groups.size(); ++i) {
        Physique& physique = settings.groups[i];
        const std::string path = fmt::format("agents.{}", i);
        const std::optional<Vec2> position = scenario.groups[i].position;
        if (position && !map.walkable(map.cell_at(*position))) {
            reject(path + ".position",
                   to_text(*position) + ", in water, in a blocked cell or on a cliff",
                   "walkable ground");
        }
        resolve_loadout(physique, physique.loadout.value_or(settings.loadout), settings.gear,
                        physique.loadout ? path + ".loadout" : "loadout");
        settings.widest_radius = std::max(settings.widest_radius, physique.radius);
        // A road is a quarter faster than plain ground.
        const Speed sprint = times(physique.speed, settings.movement.sprint);
        settings.fastest_speed = std::max(settings.fastest_speed, sprint + sprint / 4);
    }
}

void resolve_perception(PerceptionSettings& p) {
    const Length still = times(p.sight, p.still);
    p.ranges = {{{still, times(still, p.crouched)}, {p.sight, times(p.sight, p.crouched)}}};
    p.conspicuous_range = times(p.sight, p.conspicuous);
}

void resolve_airdrops(Airdrops& airdrops, const std::optional<Loot>& loot) {
    if (airdrops.min > airdrops.max) {
        reject("airdrops.min", std::to_string(airdrops.min),
               fmt::format("up to max, {}", airdrops.max));
    }
    // Without loot, crates fall empty.
    if (!loot) return;
    for (const std::string& tier : airdrops.contents) {
        airdrops.tiers.push_back(loot->find_tier(tier, "airdrops.contents"));
    }
}

}  // namespace

RuleFlags flags_of(const Scenario& scenario) {
    return flags_of_revision(scenario.rules_revision);
}

void resolve(Settings& s, const Scenario& scenario) {
    const Map& map = *scenario.map;
    if (map.regions().mainland() == no_region)
        reject("map", "no walkable cell", "a map with ground");
    s.flags = flags_of(scenario);
    resolve(s.gear);
    resolve_perception(s.perception);
    for (const auto& [name, attachment] : s.gear.attachments) {
        if (attachment.sight > one && attachment.mount != Attachment::Mount::scope)
            reject("attachments." + name + ".sight", "it on another mount", "it on a scope");
        s.strongest_scope = std::max(s.strongest_scope, attachment.sight);
    }
    resolve_agents(s, scenario);
    if (s.circles) resolve(*s.circles, scenario);
    if (s.loot) resolve(*s.loot, s.gear, scenario);
    if (s.airdrops) resolve_airdrops(*s.airdrops, s.loot);
    if (s.knockdown) {
        if (s.knockdown->bleed_out.empty()) reject("knockdown.bleed_out", "[]", "one time or more");
        s.fastest_speed = std::max(s.fastest_speed, 2 * s.knockdown->crawl_speed);
    }
    s.fastest_on_foot = s.fastest_speed;
    if (s.flight) {
        s.fastest_speed =
            std::max({s.fastest_speed, s.flight->fall_drift, s.flight->parachute_drift});
    }
    if (s.redeploy) resolve(*s.redeploy, scenario);
    resolve(s.lifts, map);
    for (const LiftPlan& lift : s.lifts.all)
        s.fastest_speed = std::max(s.fastest_speed, lift.speed);
    if (s.vehicles) {
        resolve(*s.vehicles, map);
        for (const VehicleType* type : s.vehicles->indexed) {
            s.fastest_speed = std::max(s.fastest_speed, type->top_speed);
            s.widest_vehicle = std::max(s.widest_vehicle, type->radius);
        }
    }
    for (std::size_t i = 0; i < s.bullets.size(); ++i) {
        require_on_map(map, s.bullets[i].position, fmt::format("bullets.{}.position", i));
    }
    sort_by(s.bullets, [](const ScriptedBullet& bullet) { return bullet.time; });
    const std::int64_t poses =
        std::int64_t{scenario.ticks(scenario.time_limit)} * scenario.agent_count();
    if (s.lag_compensation && poses > max_poses) {
        reject("lag_compensation", fmt::format("{} agent-ticks until time_limit", poses),
               fmt::format("up to {}", max_poses));
    }
}

}  // namespace ringfall::royale
