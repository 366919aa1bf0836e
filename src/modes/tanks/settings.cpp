#include "modes/tanks/settings.hpp"

#include <algorithm>

namespace ringfall::tanks {
namespace {

constexpr Range bullet_size{0, metres(50), "units"};

}  // namespace

Keys keys_of(Hull& h) {
    return {
        key("radius", "Half the side of the square", h.radius,
            Range{centimetres(1), metres(200), "units"}),
        key("speed", "Up, down, left or right", h.speed, Range{0, metres(400), "units/s"}),
        key("health", "At the start", h.health, Range{1, any_health.high}),
    };
}

Keys keys_of(Gun& g) {
    return {
        key("bullet_speed", "Along the tank's facing", g.bullet_speed,
            Range{metres(1), fastest_bullet, "units/s"}),
        key("bullet_radius", "Half the side of a bullet", g.bullet_radius, bullet_size),
        key("damage", "Of a hit", g.damage, any_health),
        key("reload", "The least time from shot to shot", g.reload, short_time),
    };
}

Keys keys_of(ScriptedBullet& b) {
    return {
        key("time", "When it appears", b.time, any_time),
        required(key("position", "A bullet needs a place to start", b.position, any_coordinate)),
        required(key("velocity", "A bullet needs a velocity", b.velocity,
                     Range{-fastest_bullet, fastest_bullet, "units/s"})),
        key("damage", "To the first tank on its path", b.damage, any_health),
        key("radius", "Half its side", b.radius, bullet_size),
    };
}

Keys keys_of(Settings& s) {
    return {
        key("gun", "Every tank's gun", s.gun),
        key("bullets", "Bullets that belong to nobody", s.bullets),
        key("friendly_fire", "Whether team-mates hurt each other", s.friendly_fire),
    };
}

void resolve(Settings& settings, const Scenario& scenario) {
    const Map& map = *scenario.map;
    for (Hull& hull : settings.groups) hull.stride = scale(hull.speed, 1, scenario.tick_rate);
    for (std::size_t i = 0; i < settings.bullets.size(); ++i)
        require_on_map(map, settings.bullets[i].position, fmt::format("bullets.{}.position", i));
    std::ranges::stable_sort(settings.bullets, {}, &ScriptedBullet::time);
    settings.walls.emplace(map);

    // Each bullet takes an id.
    const std::int64_t shots = std::int64_t{scenario.ticks(scenario.time_limit)} *
                               scenario.agent_count() /
                               std::max(1, scenario.ticks(settings.gun.reload));
    if (shots > 1'000'000'000) {
        reject("gun.reload", fmt::format("time for {} shots until time_limit", shots),
               "up to 1000000000");
    }
}

}  // namespace ringfall::tanks
