#include "modes/tanks/world.hpp"

#include "engine/motion/starting_places.hpp"
#include "modes/tanks/flight.hpp"
#include "modes/tanks/observation.hpp"
#include "modes/tanks/step.hpp"

namespace ringfall::tanks {
namespace {

enum class Purpose { ties, spawns };
constexpr std::array<std::string_view, 2> purpose_names{"ties", "spawns"};

Vec2 room_for(const World& world, Length radius, Random& random) {
    Vec2 place;
    for (int attempt = 0; attempt < 256; ++attempt) {
        place = random_place(world.map(), radius, random);
        if (world.settings.walls->fits(place, radius)) break;
    }
    return place;
}

bool is_sound(const Bullet& bullet, const World& world) {
    const auto fair = [](Speed speed) {
        return speed >= -fastest_bullet && speed <= fastest_bullet;
    };
    if (!world.map().contains(bullet.origin) || !fair(bullet.velocity.x) ||
        !fair(bullet.velocity.y)) {
        return false;
    }
    const Bullet expected = with_flight(bullet, *world.settings.walls, world.scenario().tick_rate);
    return bullet.stop == expected.stop && bullet.life == expected.life && bullet.age >= 0 &&
           bullet.age < bullet.life && bullet.age <= world.tick() && bullet.radius >= 0 &&
           bullet.radius <= metres(50) && bullet.damage >= 0;
}

}  // namespace

World::World(const Scenario& scenario, const Settings& its_settings, Seed seed)
    : SmallModeMatch(scenario, purpose_names, seed), settings(its_settings) {
    add_tables({&tanks, &bullets});
    this_tick.reserve(scenario.roster.size());
    bullets.reserve(16 * scenario.roster.size() + settings.bullets.size());

    Random& random = streams[Purpose::spawns];
    const Length widest = std::ranges::max(settings.groups, {}, &Hull::radius).radius;
    const std::vector<Vec2> places = starting_places(scenario, 8 * widest, random, [&](AgentId id) {
        return room_for(*this, hull(id).radius, random);
    });
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const Move facing = directions[random.below(directions.size())];
        tanks.push_back({id, places[id], facing, Move::stay, hull(id).health});
        emit(Events::pack(Spawn{id, places[id]}));
    }
    launch_scripted_bullets(*this);
}

void World::play_tick(std::span<const Command> commands) {
    tanks::step(*this, commands);
}

Circle World::body_of(AgentId agent) const {
    return {tanks[slot_of(agent)].position, hull(agent).radius};
}

std::optional<std::string> World::unplayable() const {
    if (std::ssize(tanks) != living()) return "the living and their tanks differ";
    for (const Tank& tank : tanks) {
        if (!alive(tank.id)) return "the living and their tanks differ";
        if (!map().contains(tank.position)) return "a tank is off the map";
        if (tank.facing <= Move::stay || tank.move < Move::stay) return "a tank has no direction";
        if (tank.health <= 0 || tank.reload < 0) return "a tank's health or reload is impossible";
    }
    for (const Bullet& bullet : bullets) {
        if (!is_sound(bullet, *this)) return "a bullet is impossible";
    }
    return std::nullopt;
}

std::optional<std::string> World::broken_invariant() const {
    return unplayable();
}

Observation observe(const Match& match) {
    const auto& world = static_cast<const World&>(match);
    return {world.tick(), world.tanks, world.bullets};
}

}  // namespace ringfall::tanks
