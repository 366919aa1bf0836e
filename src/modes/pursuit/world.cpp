#include "modes/pursuit/world.hpp"

#include "modes/pursuit/set_up.hpp"
#include "modes/pursuit/step.hpp"

namespace ringfall::pursuit {
namespace {

enum class Purpose { ties, spawns };
constexpr std::array<std::string_view, 2> purpose_names{"ties", "spawns"};

}  // namespace

World::World(const Scenario& scenario, const Settings& its_settings, Seed seed)
    : SmallModeMatch(scenario, purpose_names, seed), settings(its_settings) {
    add_tables({&birds});
    before.reserve(scenario.roster.size());
    set_up(*this, streams[Purpose::spawns]);
    World::rebuild_caches();
}

void World::rebuild_caches() {
    sightings.clear();
    for (std::vector<std::size_t>& slots : by_role) slots.clear();
    for (const Bird& bird : birds) {
        by_role[static_cast<std::size_t>(bird.role)].push_back(sightings.size());
        sightings.push_back({.id = bird.id,
                             .role = bird.role,
                             .speed = *bird_settings(bird.id).speed,
                             .turn_rate = from_degrees(*bird_settings(bird.id).turn_rate)});
    }
    update_sightings();
}

void World::update_sightings() {
    for (std::size_t slot = 0; slot < birds.size(); ++slot) {
        const Bird& bird = birds[slot];
        Sighting& seen = sightings[slot];
        seen.position = bird.position;
        seen.heading = bird.heading;
        seen.velocity = bird.pace == 0 ? Vec2{} : polar(bird.heading, times(seen.speed, bird.pace));
    }
}

void World::play_tick(std::span<const Command> commands) {
    pursuit::step(*this, commands);
    update_sightings();
}

Circle World::body_of(AgentId agent) const {
    return {birds[slot_of(agent)].position, bird_settings(agent).radius};
}

std::optional<std::string> World::unplayable() const {
    if (std::ssize(birds) != living()) return "the living and their birds differ";
    for (const Bird& bird : birds) {
        if (!alive(bird.id)) return "the living and their birds differ";
        if (bird.role != bird_settings(bird.id).role) return "a bird has another role";
        if (!map().contains(bird.position)) return "a bird is off the map";
        if (bird.heading != wrapped(bird.heading) || bird.course != wrapped(bird.course) ||
            bird.pace < 0 || bird.pace > one || bird.last_block < none) {
            return "a bird's motion is impossible";
        }
    }
    return std::nullopt;
}

std::optional<std::string> World::broken_invariant() const {
    for (AgentId id = 0; id < scenario().agent_count(); ++id) {
        if (!alive(id) && bird_settings(id).role != Role::chick)
            return "an eagle or a hen was captured";
    }
    return unplayable();
}

Observation observe(const Match& match) {
    const auto& world = static_cast<const World&>(match);
    return {world.tick(), world.sightings, &world.by_role};
}

Steer order_of(const Match& match, std::size_t slot) {
    const Bird& bird = static_cast<const World&>(match).birds[slot];
    return {bird.id, bird.course, bird.pace};
}

}  // namespace ringfall::pursuit
