#include "modes/cells/set_up.hpp"

#include "engine/motion/starting_places.hpp"
#include "modes/cells/rules/food.hpp"

namespace ringfall::cells {
namespace {

void spawn_agents(World& world) {
    const auto radius_of = [&](AgentId id) {
        return world.settings.groups[world.group_of(id)].radius;
    };
    Length largest = 0;
    for (AgentId id = 0; id < world.living(); ++id) largest = std::max(largest, radius_of(id));
    Random& random = world.streams[Purpose::spawn];
    const std::vector<Vec2> places = starting_places(
        world.scenario(), 4 * largest, random,
        [&](AgentId id) { return random_place(world.map(), radius_of(id), random); });
    for (AgentId id = 0; id < world.living(); ++id) {
        world.players.push_back({.id = id, .radius = radius_of(id), .peak_radius = radius_of(id)});
        world.blobs.push_back({world.new_id(), id, places[id], radius_of(id)});
        world.emit(Spawn{id, places[id]});
    }
}

}  // namespace

void set_up(World& world) {
    spawn_agents(world);
    world.index_cells();
    place_first_food(world);
    world.rebuild_caches();
}

}  // namespace ringfall::cells
