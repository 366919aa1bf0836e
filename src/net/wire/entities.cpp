#include "net/wire/entities.hpp"

#include "core/hash.hpp"
#include "modes/royale/mode.hpp"

namespace ringfall::net {
namespace {

constexpr int squares_across = 32;  // 21 km

constexpr bool in_range(std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
}

struct Soundness {
    const Scenario& scenario;
    const royale::Settings& rules;

    static bool near_map(Vec2 point) {
        return in_range(point.x, -metres(64'000), metres(64'000)) &&
               in_range(point.y, -metres(64'000), metres(64'000));
    }
    static bool near_map(const Circle& circle) {
        return near_map(circle.center) && in_range(circle.radius, 0, metres(64'000));
    }
    static bool near_map(const Place& place) {
        return in_range(place.x, 0, 0xFFFF) && in_range(place.y, 0, 0xFFFF) &&
               in_range(place.square, 0, squares_across * squares_across - 1);
    }
    static bool is_height(std::int32_t centimetres) {
        return in_range(centimetres, -2'000'000, 2'000'000);
    }
    static bool is_tick(Tick tick) { return in_range(tick, none, std::int64_t{3} * max_ticks); }
    static bool is_health(Health health) { return in_range(health, 0, any_health.high); }
    static bool is_angle(Angle angle) { return in_range(angle, 0, full_turn); }
    static bool is_speed(Speed speed) { return in_range(speed, 0, any_speed.high); }
    static bool is_count(std::int32_t count) { return in_range(count, 0, INT32_MAX / 2); }
    bool is_agent(AgentId id) const { return in_range(id, 0, scenario.agent_count() - 1); }
    bool is_status(royale::Status status) const {
        if (status == royale::Status::knocked) return rules.knockdown.has_value();
        if (status == royale::Status::falling || status == royale::Status::aboard)
            return rules.flight.has_value();
        return status == royale::Status::standing || status == royale::Status::riding;
    }
    bool is_throwable(royale::KindId kind) const {
        return rules.gear.has(kind) && rules.gear[kind].throwable != nullptr;
    }

    bool operator()(const Self& e) const {
        return is_agent(e.id) && scenario.map->contains(e.position) && near_map(e.target) &&
               is_height(e.altitude / centimetres(1)) && is_status(e.status);
    }
    bool operator()(const Hands& e) const {
        return e.cooldown >= 0 && is_angle(e.recoil) && is_angle(e.yaw) && is_tick(e.last_shot) &&
               (e.weapon == none ||
                (rules.gear.has(e.weapon) && rules.gear[e.weapon].weapon != nullptr));
    }
    bool operator()(const Vitals& e) const {
        return is_health(e.health) && is_health(e.boost) && is_health(e.shield_gap) &&
               is_tick(e.last_hit) && near_map(e.marker);
    }
    bool operator()(const Stack& e) const {
        return rules.gear.has(e.id) && is_count(e.count) && is_count(e.loaded) && is_health(e.wear);
    }
    bool operator()(const Ride& e) const {
        return near_map(e.target) && is_speed(e.cruise) && is_speed(e.arrival);
    }
    bool operator()(const Player& e) const {
        return is_agent(e.id) && near_map(e.place) &&
               within({}, scale(e.velocity, 1, 2), 1 << 16) && is_height(e.altitude) &&
               is_status(e.status);
    }
    bool operator()(const Comrade& e) const {
        return is_agent(e.id) && near_map(e.target) && near_map(e.marker) &&
               in_range(e.health, 0, INT32_MAX / one);
    }
    bool operator()(const Ring& e) const {
        return rules.circles && in_range(e.phase, 0, std::ssize(rules.circles->phases)) &&
               near_map(e.from) && near_map(e.to) && in_range(e.shrink_tick, 0, e.end_tick) &&
               is_tick(e.end_tick) && is_health(e.dps);
    }
    bool operator()(const Forecast& e) const { return near_map(e.circle); }
    bool operator()(const royale::Plane& e) const { return near_map(e.from) && near_map(e.to); }
    bool operator()(const Airdrop& e) const { return near_map(e.landing) && is_tick(e.since); }
    bool operator()(const Pickup& e) const {
        return near_map(e.place) && (*this)(Stack{e.kind, e.count, e.loaded, e.wear});
    }
    bool operator()(const Car& e) const {
        return near_map(e.place) && in_range(e.fuel, 0, INT32_MAX / one) && is_angle(e.heading) &&
               is_speed(e.speed) && is_health(e.durability) && rules.vehicles &&
               in_range(e.type, 0, std::ssize(rules.vehicles->indexed) - 1);
    }
    bool operator()(const Missile& e) const {
        return near_map(e.place) && is_height(e.height) && is_throwable(e.kind);
    }
    bool operator()(const Plume& e) const {
        return near_map(e.place) && is_throwable(e.kind) && is_tick(e.until);
    }
};

}  // namespace

Place place_of(Vec2 point) {
    const std::int32_t x = scale(std::max(point.x, 0), 1, centimetres(1));
    const std::int32_t y = scale(std::max(point.y, 0), 1, centimetres(1));
    return {x & 0xFFFF, y & 0xFFFF, (y >> 16) * squares_across + (x >> 16)};
}

Vec2 point_of(const Place& place) {
    return {centimetres((place.square % squares_across << 16) + place.x),
            centimetres((place.square / squares_across << 16) + place.y)};
}

std::uint32_t fingerprint(const Record& entity) {
    return static_cast<std::uint32_t>(hash_of(entity.values, entity.kind));
}

bool is_sound(const Record& entity, const Scenario& scenario) {
    bool sound = false;
    const Soundness check{scenario, royale::settings_of(scenario)};
    Entities::visit(entity, [&](const auto& typed) { sound = check(typed); });
    return sound;
}

}  // namespace ringfall::net
