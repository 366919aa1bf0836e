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
        const BirdSettings& own = world.bird_settings(chick.id);
        if (!own.heading) chick.heading = ahead.heading;
        chick.position = slide(world.map(), ahead.position,
                               polar(ahead.heading, -world.settings.spacing), own.radius);
    }
}

// At least `gap` from the flock, or as far as a few tries find.
void keep_away(const World& world, Bird& eagle, std::span<const Bird* const> flock, Length gap,
               Random& random) {
    const auto room_at = [&](Vec2 place) {
        const Neighbour nearest =
            world.ways.nearest(place, [&](std::size_t i) { return flock[i]->position; });
        return narrow(square_root(std::min(nearest.distance_squared, square(gap))));
    };
    Length room = room_at(eagle.position);
    for (int attempt = 0; attempt < 32 && room < gap; ++attempt) {
        const Vec2 place = random_place(world.map(), world.bird_settings(eagle.id).radius, random);
        const Length room_there = room_at(place);
        if (room_there > room) eagle.position = place;
        room = std::max(room, room_there);
    }
}

// In the order of the roster, eagles move away from the flock and all birds out of walls.
void settle(World& world, Length gap, Random& random) {
    const auto settled = [&](const Bird& bird) {
        if (has_place(world, bird.id)) return bird.position;
        return standing_room(world.map(), bird.position, world.bird_settings(bird.id).radius);
    };
    std::vector<const Bird*> flock;
    for (const Bird& bird : world.birds) {
        if (bird.role != Role::eagle) flock.push_back(&bird);
    }
    world.ways.fill(flock.size(), [&](std::size_t i) {
        return BoxTree::Bounds{box_around(flock[i]->position, settled(*flock[i])), i};
    });
    for (Bird& bird : world.birds) {
        if (bird.role == Role::eagle && !has_place(world, bird.id))
            keep_away(world, bird, flock, gap, random);
        bird.position = settled(bird);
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
        const BirdSettings& own = world.bird_settings(id);
        const Angle drawn = random.below(full_turn);
        const Angle heading = own.heading ? wrapped(from_degrees(*own.heading)) : drawn;
        world.birds.push_back({id, own.role, places[id], heading});
    }
    if (world.settings.line_up) line_up(world);
    settle(world, side / 2, random);
    for (Bird& bird : world.birds) {
        bird.course = bird.heading;
        world.emit(Events::pack(Spawn{bird.id, bird.position}));
    }
}

}  // namespace ringfall::pursuit
