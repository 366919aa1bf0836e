#include "modes/pursuit/set_up.hpp"

#include "engine/motion/slide.hpp"
#include "engine/motion/starting_places.hpp"
#include "modes/pursuit/chain.hpp"

namespace ringfall::pursuit {
namespace {

bool has_place(const World& world, AgentId id) {
    return world.scenario().groups[world.group_of(id)].position.has_value();
}

void line_up(World& world) {
    for (Bird& chick : world.birds) {
        if (chick.role != Role::chick || has_place(world, chick.id)) continue;
        const std::optional<std::size_t> leader = leader_of(world.birds, chick.id);
        if (!leader) continue;
        const Bird& ahead = world.birds[*leader];
        const Breed& breed = world.breed(chick.id);
        if (!breed.heading) chick.heading = ahead.heading;
        chick.position = slide(world.map(), ahead.position,
                               polar(ahead.heading, -world.settings.spacing), breed.radius);
    }
}

// At least `gap` from the flock, or as far as a few tries find.
void keep_away(World& world, Bird& eagle, Length gap, Random& random) {
    const auto room_at = [&](Vec2 place) {
        Length room = gap;
        for (const Bird& other : world.birds) {
            if (other.role != Role::eagle) room = std::min(room, distance(other.position, place));
        }
        return room;
    };
    for (int attempt = 0; attempt < 32 && room_at(eagle.position) < gap; ++attempt) {
        const Vec2 place = random_place(world.map(), world.breed(eagle.id).radius, random);
        if (room_at(place) > room_at(eagle.position)) eagle.position = place;
    }
}

}  // namespace

void set_up(World& world, Random& random) {
    const Map& map = world.map();
    const Length side = std::min(map.size().x, map.size().y);
    // The margin leaves a chain room to stretch out.
    const std::vector<Vec2> places =
        starting_places(world.scenario(), side / 10, random,
                        [&](AgentId) { return random_place(map, side / 4, random); });
    for (AgentId id = 0; id < world.scenario().agent_count(); ++id) {
        const Breed& breed = world.breed(id);
        const Angle drawn = random.below(full_turn);
        const Angle heading = breed.heading ? wrapped(from_degrees(*breed.heading)) : drawn;
        world.birds.push_back({id, breed.role, places[id], heading});
    }
    if (world.settings.line_up) line_up(world);
    for (Bird& bird : world.birds) {
        if (has_place(world, bird.id)) continue;
        if (bird.role == Role::eagle) keep_away(world, bird, side / 2, random);
        bird.position = standing_room(map, bird.position, world.breed(bird.id).radius);
    }
    for (Bird& bird : world.birds) {
        bird.course = bird.heading;
        world.emit(Events::pack(Spawn{bird.id, bird.position}));
    }
}

}  // namespace ringfall::pursuit
