#include "modes/cells/rules/eating.hpp"

#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

bool is_prey(const World& world, const Blob& eater, const Blob& other) {
    return other.radius > 0 && world.settings.can_eat(eater.radius, other.radius) &&
           world.team_of(other.owner) != world.team_of(eater.owner);
}

// Those with anything inside them that they might eat. In a tick that is few of them.
void find_diners(World& world) {
    std::vector<Circle>& circles = world.circles;
    circles.resize(world.blobs.size());
    std::ranges::transform(world.blobs, circles.begin(), &Blob::circle);
    world.cells_inside.assign(circles.size(), -1);  // apart from itself
    world.blob_index.count_in(circles, world.cells_inside);
    world.food_inside.assign(circles.size(), 0);
    world.pellets.index().count_in(circles, world.food_inside);
    world.viruses.index().count_in(circles, world.food_inside);

    world.turns.clear();
    for (BlobIndex i = 0; i < std::ssize(circles); ++i) {
        if (world.cells_inside[i] + world.food_inside[i] > 0) world.turns.push_back(i);
    }
}

// Returns how many.
template <class Row>
std::int32_t graze(World& world, FoodTable<Row>& table, const Blob& eater) {
    if (!world.settings.can_eat(eater.radius, table.settings().radius)) return 0;
    const std::span<const IndexedPoint> food = table.index().points_in(eater.circle());
    for (const IndexedPoint& morsel : food) table.take(morsel.id, world.tick());
    return narrow(std::ssize(food));
}

// Returns their mass.
Area swallow_prey(World& world, const Blob& eater) {
    std::span<IndexedPoint> inside = world.blob_index.points_in(eater.circle());
    sort_by(inside, [](const IndexedPoint& other) { return other.id; });
    Area mass = 0;
    for (const IndexedPoint& other : inside) {
        Blob& prey = world.blobs[other.id];
        if (!is_prey(world, eater, prey)) continue;
        world.tell(Eaten{eater.owner, prey.owner, prey.position, prey.radius});
        if (--world.cell_counts[prey.owner] == 0) {
            world.kill({prey.owner, eater.owner, Cause::eaten,
                        distance(eater.position, prey.position), prey.position, prey.radius});
        }
        mass += prey.mass();
        prey.set_mass(0);
        world.reshaped = true;
    }
    return mass;
}

// It grows only after the whole meal, so what it can reach is settled by its size before.
void feed(World& world, BlobIndex index) {
    Blob& eater = world.blobs[index];
    const std::int32_t pellets = graze(world, world.pellets, eater);
    const std::int32_t viruses = graze(world, world.viruses, eater);
    const Area prey = world.cells_inside[index] > 0 ? swallow_prey(world, eater) : 0;
    eater.set_mass(eater.mass() + prey + pellets * world.pellets.mass_of_one() +
                   viruses * world.viruses.mass_of_one());
    world.players[eater.owner].pellets += pellets;
    world.pellets_eaten += pellets;
    if (viruses > 0) burst(world, index);
}

}  // namespace

void eat(World& world) {
    find_diners(world);
    sort_by(world.turns, [&](BlobIndex i) {
        return std::pair(-world.blobs[i].radius, world.tie_break(world.blobs[i].id));
    });
    for (const BlobIndex i : world.turns) {
        if (world.blobs[i].radius > 0) feed(world, i);
    }

    if (world.reshaped) {
        world.regroup();
        world.index_cells();
        for (const Player& player : world.players) world.update_radius(player.id);
    } else {
        for (const BlobIndex i : world.turns) world.update_radius(world.blobs[i].owner);
    }
}

}  // namespace ringfall::cells
