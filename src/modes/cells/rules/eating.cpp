#include "modes/cells/rules/eating.hpp"

#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

bool is_prey(const World& world, const Blob& eater, const Blob& other) {
    return other.radius > 0 && world.settings.can_eat(eater.radius, other.radius) &&
           world.team_of(other.owner) != world.team_of(eater.owner);
}

// Adds the cell to the eaters, unless it is one of them.
MayEat& list_as_eater(World& world, BlobIndex i) {
    MayEat& may_eat = world.may_eat[i];
    if (!may_eat.pellets && !may_eat.viruses && !may_eat.prey) world.eaters.push_back(i);
    return may_eat;
}

// Those that are large enough to eat this food, and may have some inside them.
template <class Row>
std::span<const BlobIndex> cells_over(const World& world, const FoodTable<Row>& food) {
    const Length least_radius = world.settings.largest_harmless_to(food.settings().radius) + 1;
    return food.index().holders_among(world.blob_index, least_radius, Held::anything);
}

// The cells that may have something to eat inside them. In one tick there are few.
void find_eaters(World& world) {
    const Index& cells = world.blob_index;
    world.eaters.clear();
    world.may_eat.assign(world.blobs.size(), {});
    for (const BlobIndex i : cells_over(world, world.pellets))
        list_as_eater(world, i).pellets = true;
    for (const BlobIndex i : cells.holders_among(cells, 0, Held::smaller))
        list_as_eater(world, i).prey = true;
    for (const BlobIndex i : cells_over(world, world.viruses)) {
        list_as_eater(world, i).viruses = true;
        // If it bursts, it may become the prey of a cell that was too small to eat it whole.
        for (const Disc& over : cells.find({.circle = {world.blobs[i].position}, .by_edge = true}))
            list_as_eater(world, over.id).prey = true;
    }
}

// The eaters are already sorted by size.
void break_ties_among_eaters(World& world) {
    const auto radius_of = [&](BlobIndex i) { return world.blobs[i].radius; };
    for (auto first = world.eaters.begin(); first != world.eaters.end();) {
        const auto end = std::find_if(first + 1, world.eaters.end(), [&](BlobIndex i) {
            return radius_of(i) != radius_of(*first);
        });
        std::span equals(std::exchange(first, end), end);
        stable_sort_by(equals, [&](BlobIndex i) { return world.tie_break(world.blobs[i].id); });
    }
}

// Returns their mass.
Area swallow_prey(World& world, const Blob& eater) {
    std::vector<BlobIndex>& caught = world.chosen_cells;
    caught.clear();
    const RadiusRange too_large{world.settings.smallest_safe_from(eater.radius), INT32_MAX};
    for (const Disc& other :
         world.blob_index.find({.circle = eater.circle(), .ignored = too_large})) {
        if (is_prey(world, eater, world.blobs[other.id])) caught.push_back(other.id);
    }
    stable_sort_by(caught, std::identity());
    Area mass = 0;
    for (const BlobIndex i : caught) {
        Blob& prey = world.blobs[i];
        world.emit(Eaten{eater.owner, prey.owner, prey.position, prey.radius});
        if (--world.cell_counts[prey.owner] == 0) {
            world.kill({prey.owner, eater.owner, Cause::eaten,
                        distance(eater.position, prey.position), prey.position, prey.radius});
        }
        mass += prey.mass();
        prey.set_mass(0);
        world.resized_agents.push_back(prey.owner);
        world.reshaped = true;
    }
    return mass;
}

// It grows only after the whole meal, so what it can reach is settled by its size before.
void feed(World& world, BlobIndex index) {
    Blob& eater = world.blobs[index];
    const MayEat may_eat = world.may_eat[index];
    const std::int32_t pellets =
        may_eat.pellets ? world.pellets.take_all_in(eater.circle(), world.tick()) : 0;
    const std::int32_t viruses =
        may_eat.viruses ? world.viruses.take_all_in(eater.circle(), world.tick()) : 0;
    const Area gain = (may_eat.prey ? swallow_prey(world, eater) : 0) +
                      pellets * world.pellets.mass_of_one() + viruses * world.viruses.mass_of_one();
    if (gain == 0) return;
    eater.set_mass(eater.mass() + gain);
    world.players[eater.owner].pellets += pellets;
    world.pellets_eaten += pellets;
    world.resized_agents.push_back(eater.owner);
    if (viruses > 0) burst(world, index);
    world.blob_index.set_radius(index, world.blobs[index].radius);
}

}  // namespace

void eat(World& world) {
    find_eaters(world);
    stable_sort_by(world.eaters, [&](BlobIndex i) { return -world.blobs[i].radius; });
    break_ties_among_eaters(world);
    world.resized_agents.clear();
    for (const BlobIndex i : world.eaters) {
        if (world.blobs[i].radius > 0) feed(world, i);
    }

    if (world.reshaped) {
        world.regroup();
        world.index_cells();
    }
    for (const AgentId agent : world.resized_agents) world.update_radius(agent);
}

}  // namespace ringfall::cells
