#include "modes/cells/rules/eating.hpp"

#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

bool is_prey(const World& world, const Blob& eater, const Blob& other) {
    return other.radius > 0 && world.settings.can_eat(eater.radius, other.radius) &&
           world.team_of(other.owner) != world.team_of(eater.owner);
}

// Gives the cell a turn, unless it has one.
Menu& menu_of(World& world, BlobIndex i) {
    Menu& menu = world.menus[i];
    if (!menu.pellets && !menu.viruses && !menu.prey) world.turns.push_back(i);
    return menu;
}

template <class Row>
std::span<const BlobIndex> grazers_of(const World& world, const FoodTable<Row>& food) {
    const Length least_radius = world.settings.largest_harmless_to(food.settings().radius) + 1;
    return food.index().holders_among(world.blob_index, least_radius, Held::anything);
}

// Those that may have something to eat inside them. In a tick that is few of them.
void find_diners(World& world) {
    const Index& cells = world.blob_index;
    world.turns.clear();
    world.menus.assign(world.blobs.size(), {});
    for (const BlobIndex i : grazers_of(world, world.pellets)) menu_of(world, i).pellets = true;
    for (const BlobIndex i : cells.holders_among(cells, 0, Held::smaller))
        menu_of(world, i).prey = true;
    for (const BlobIndex i : grazers_of(world, world.viruses)) {
        menu_of(world, i).viruses = true;
        // Once it has burst, a cell that is smaller now may eat it.
        for (const Disc& over : cells.find({.circle = {world.blobs[i].position}, .by_edge = true}))
            menu_of(world, over.id).prey = true;
    }
}

// The turns are in the order of size already.
void draw_lots_among_equals(World& world) {
    const auto radius_of = [&](BlobIndex i) { return world.blobs[i].radius; };
    for (auto first = world.turns.begin(); first != world.turns.end();) {
        const auto end = std::find_if(first + 1, world.turns.end(), [&](BlobIndex i) {
            return radius_of(i) != radius_of(*first);
        });
        std::span equals(std::exchange(first, end), end);
        sort_any_by(equals, [&](BlobIndex i) { return world.tie_break(world.blobs[i].id); });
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
    sort_any_by(caught, std::identity());
    Area mass = 0;
    for (const BlobIndex i : caught) {
        Blob& prey = world.blobs[i];
        world.tell(Eaten{eater.owner, prey.owner, prey.position, prey.radius});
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
    const Menu menu = world.menus[index];
    const std::int32_t pellets =
        menu.pellets ? world.pellets.take_all_in(eater.circle(), world.tick()) : 0;
    const std::int32_t viruses =
        menu.viruses ? world.viruses.take_all_in(eater.circle(), world.tick()) : 0;
    const Area gain = (menu.prey ? swallow_prey(world, eater) : 0) +
                      pellets * world.pellets.mass_of_one() + viruses * world.viruses.mass_of_one();
    if (gain == 0) return;
    eater.set_mass(eater.mass() + gain);
    world.players[eater.owner].pellets += pellets;
    world.pellets_eaten += pellets;
    world.resized_agents.push_back(eater.owner);
    if (viruses > 0) burst(world, index);
    world.blob_index.resize(index, world.blobs[index].radius);
}

}  // namespace

void eat(World& world) {
    find_diners(world);
    sort_any_by(world.turns, [&](BlobIndex i) { return -world.blobs[i].radius; });
    draw_lots_among_equals(world);
    world.resized_agents.clear();
    for (const BlobIndex i : world.turns) {
        if (world.blobs[i].radius > 0) feed(world, i);
    }

    if (world.reshaped) {
        world.regroup();
        world.index_cells();
    }
    for (const AgentId agent : world.resized_agents) world.update_radius(agent);
}

}  // namespace ringfall::cells
