#include "modes/pursuit/world.hpp"

#include "modes/pursuit/observation.hpp"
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
}

void World::play_tick(std::span<const Command> commands) {
    pursuit::step(*this, commands);
}

Circle World::body_of(AgentId agent) const {
    return {birds[slot_of(agent)].position, breed(agent).radius};
}

std::optional<std::string> World::unplayable() const {
    if (std::ssize(birds) != living()) return "the living and their birds differ";
    for (const Bird& bird : birds) {
        if (!alive(bird.id)) return "the living and their birds differ";
        if (bird.role != breed(bird.id).role) return "a bird has another role";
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
        if (!alive(id) && breed(id).role != Role::chick) return "an eagle or a hen was captured";
    }
    return unplayable();
}

void observe(const Match& match, Observation& view) {
    const auto& world = static_cast<const World&>(match);
    view.tick = world.tick();
    view.birds.resize(world.birds.size());
    for (std::size_t slot = 0; slot < world.birds.size(); ++slot) {
        const Bird& bird = world.birds[slot];
        const Breed& breed = world.breed(bird.id);
        Sighting& seen = view.birds[slot];  // filled in place, since a copy stalls the processor
        seen.id = bird.id;
        seen.role = bird.role;
        seen.position = bird.position;
        seen.heading = bird.heading;
        seen.velocity = polar(bird.heading, times(*breed.speed, bird.pace));
        seen.speed = *breed.speed;
        seen.turn_rate = from_degrees(*breed.turn_rate);
    }
}

Steer order_of(const Match& match, AgentId agent) {
    const auto& world = static_cast<const World&>(match);
    const Bird& bird = world.birds[world.slot_of(agent)];
    return {agent, bird.course, bird.pace};
}

}  // namespace ringfall::pursuit
