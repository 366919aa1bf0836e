#include "net/client/observe.hpp"

#include "core/sort.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/perception/sight.hpp"

namespace ringfall::net {
namespace {

royale::Agent agent_of(const Self& self, const Hands& hands, const Vitals& vitals) {
    royale::Agent agent{.id = self.id, .status = self.status};
    agent.altitude = self.altitude;
    agent.moving = self.moving;
    agent.target = self.target;
    agent.gait = self.gait;
    agent.cooldown = hands.cooldown;
    agent.recoil = hands.recoil;
    agent.shots = hands.shots;
    agent.yaw = hands.yaw;
    agent.last_shot = hands.last_shot;
    agent.weapon = hands.weapon;
    agent.task = hands.task;
    agent.task_target = hands.task_target;
    agent.health = vitals.health;
    agent.boost = vitals.boost;
    agent.shield_gap = vitals.shield_gap;
    agent.last_hit = vitals.last_hit;
    agent.kills = vitals.kills;
    agent.marker = vitals.marker;
    return agent;
}

royale::Vehicle vehicle_of(const Car& car) {
    return {car.id,    car.type,         point_of(car.place), car.heading,
            car.speed, metres(car.fuel), car.durability,      car.riders};
}

void observe_ride(const ClientSnapshot& snapshot, royale::Observation& view) {
    view.ride.reset();
    snapshot.for_each<Ride>([&](const Ride& ride) {
        const std::optional<Car> car = snapshot.find<Car>(ride.id);
        if (!car) return;
        view.self.vehicle = ride.id;
        view.self.seat = ride.seat;
        view.ride = vehicle_of(*car);
        view.ride->driver = ride.driver;
        view.ride->target = ride.target;
        view.ride->cruise = ride.cruise;
        view.ride->arrival = ride.arrival;
    });
}

// The edge moves by a known rule, so it is never sent.
royale::ZoneView zone_of(const ClientSnapshot& snapshot, Tick tick) {
    const std::optional<Ring> ring = snapshot.find<Ring>(0);
    if (!ring) return {};
    royale::ZoneView zone{true,       ring->phase,       ring->from,     ring->to,
                          ring->from, ring->shrink_tick, ring->end_tick, ring->dps};
    if (tick >= ring->shrink_tick) {
        zone.now = blend(ring->from, ring->to, tick - ring->shrink_tick,
                         ring->end_tick - ring->shrink_tick);
    }
    if (const auto forecast = snapshot.find<Forecast>(0)) zone.after = forecast->circle;
    return zone;
}

void observe_mates(const ClientSnapshot& snapshot, royale::Observation& view) {
    view.mates.clear();
    snapshot.for_each<Comrade>([&](const Comrade& mate) {
        const std::optional<Player> body = snapshot.find<Player>(mate.id);
        if (!body) return;
        const Vec2 position = point_of(body->place);
        view.mates.push_back({mate.id, body->status, position,
                              mate.moving != 0 ? mate.target : position, mate.marker,
                              mate.health * one, mate.vehicle, mate.reviving});
    });
}

void observe_things(const ClientSnapshot& snapshot, const Map& map,
                    const royale::Attention& attention, royale::Observation& view) {
    view.grenades.clear();
    view.clouds.clear();
    view.crates.clear();
    view.items.clear();
    view.vehicles.clear();
    snapshot.for_each<Missile>([&](const Missile& missile) {
        const Vec3 position = at_height(point_of(missile.place), centimetres(missile.height));
        view.grenades.push_back({missile.id, missile.kind, none, position, {}, missile.resting});
    });
    snapshot.for_each<Plume>([&](const Plume& plume) {
        view.clouds.push_back({plume.id, plume.kind, none, point_of(plume.place), plume.until});
    });
    snapshot.for_each<Airdrop>([&](const Airdrop& drop) {
        const Vec3 position = map.above_ground(map.clamp(drop.landing), 0);
        view.crates.push_back(
            {drop.id, drop.stage, position, drop.landing, drop.landing, drop.since});
    });
    snapshot.for_each<Pickup>([&](const Pickup& item) {
        const Vec2 place = point_of(item.place);
        if (!attention.items || !within(place, view.position(), royale::item_sight)) return;
        view.items.push_back({item.id, item.kind, item.count, item.loaded, item.wear, none, place});
    });
    if (attention.vehicles)
        snapshot.for_each<Car>([&](const Car& car) { view.vehicles.push_back(vehicle_of(car)); });
}

}  // namespace

void list_enemies(const Client& client, const Scenario& scenario, Moment view,
                  std::vector<royale::Sighting>& enemies) {
    const Self& self = *client.self();
    const Map& map = *scenario.map;
    enemies.clear();
    for (const ClientSnapshot::Track& track : client.snapshot().tracks(Entities::kind<Player>)) {
        const std::optional<InterpolatedPlayer> shown =
            interpolate(track, view, scenario.tick_rate);
        if (!shown) continue;
        const Player& player = shown->player;
        if (scenario.roster[player.id].team == scenario.roster[self.id].team) continue;
        const Length height = player.status == royale::Status::knocked ? royale::knocked_height
                              : (player.flags & Player::crouched) != 0 ? royale::crouching_height
                                                                       : royale::standing_height;
        enemies.push_back({player.id, player.status,
                           at_height(map.clamp(shown->position), centimetres(player.altitude)),
                           height, shown->velocity, (player.flags & Player::armed) != 0,
                           (player.flags & Player::second_hand) == 0});
    }
    sort_by(enemies, [&](const royale::Sighting& enemy) {
        return std::pair{!enemy.own, distance_squared(enemy.foot.xy(), self.position)};
    });
    const auto own = std::ranges::count(enemies, true, &royale::Sighting::own);
    enemies.resize(std::min<std::size_t>(enemies.size(), own + royale::most_sightings));
    if (own > royale::most_sightings)
        enemies.erase(enemies.begin() + royale::most_sightings, enemies.begin() + own);
    for (royale::Sighting& enemy : enemies) enemy.foot.z += map.ground_height(enemy.foot.xy());
}

bool observe(const Client& client, const Scenario& scenario, const royale::Attention& attention,
             royale::Observation& view, royale::Kit& kit) {
    const ClientSnapshot& snapshot = client.snapshot();
    const Self& self = *client.self();
    const std::optional<Hands> hands = snapshot.find<Hands>(self.id);
    const std::optional<Vitals> vitals = snapshot.find<Vitals>(self.id);
    if (!hands || !vitals) return false;
    view.tick = std::max(0, client.tick());
    view.self = agent_of(self, *hands, *vitals);
    view.eye = scenario.map->above_ground(self.position,
                                          self.altitude + royale::eye_level(height_of(view.self)));
    kit = {};
    snapshot.for_each<Stack>([&](const Stack& stack) {
        hold(kit, stack.id, {stack.item, stack.count, stack.loaded, stack.wear},
             royale::settings_of(scenario).gear);
    });
    view.kit = &kit;
    view.plane = snapshot.find<royale::Plane>(0).value_or(royale::Plane{});
    view.zone = zone_of(snapshot, view.tick);
    observe_ride(snapshot, view);
    observe_mates(snapshot, view);
    observe_things(snapshot, *scenario.map, attention, view);
    return true;
}

}  // namespace ringfall::net
