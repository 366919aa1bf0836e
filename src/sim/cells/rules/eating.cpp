#include "sim/cells/rules/eating.hpp"

#include "sim/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

// These two add to world.found.

void find_prey(World& world, const Blob& eater) {
    world.blob_index.for_each_in(eater.circle(), [&](BlobIndex i, Vec2) {
        const Blob& other = world.blobs[i];
        if (other.radius > 0 && world.settings.can_eat(eater.radius, other.radius) &&
            world.team_of(other.owner) != world.team_of(eater.owner)) {
            world.found.push_back(i);
        }
    });
}

template <class Row>
void find_food(World& world, const Crop<Row>& crop, const Blob& eater) {
    if (!world.settings.can_eat(eater.radius, crop.settings().radius)) return;
    crop.index().for_each_in(eater.circle(), [&](Id id, Vec2) { world.found.push_back(id); });
}

bool has_a_meal(World& world, const Blob& eater) {
    world.found.clear();
    find_food(world, world.pellets, eater);
    find_food(world, world.viruses, eater);
    find_prey(world, eater);
    return !world.found.empty();
}

// Returns how many.
template <class Row>
std::int32_t graze(World& world, Crop<Row>& crop, const Blob& eater) {
    world.found.clear();
    find_food(world, crop, eater);
    for (const Id id : world.found) crop.take(id, world.tick());
    return narrow(std::ssize(world.found));
}

// Returns their mass.
Area swallow_prey(World& world, const Blob& eater) {
    world.found.clear();
    find_prey(world, eater);
    sort_by(world.found, std::identity());
    Area mass = 0;
    for (const BlobIndex i : world.found) {
        Blob& prey = world.blobs[i];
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
    const Area prey = swallow_prey(world, eater);
    eater.set_mass(eater.mass() + prey + pellets * world.pellets.mass_of_one() +
                   viruses * world.viruses.mass_of_one());
    world.players[eater.owner].pellets += pellets;
    world.pellets_eaten += pellets;
    if (viruses > 0) burst(world, index);
}

}  // namespace

void eat(World& world) {
    // Few cells have anything to eat in a tick, so only those are put in order.
    world.turns.clear();
    for (BlobIndex i = 0; i < std::ssize(world.blobs); ++i) {
        if (has_a_meal(world, world.blobs[i])) world.turns.push_back(i);
    }
    sort_by(world.turns, [&](BlobIndex i) {
        return std::pair(-world.blobs[i].radius, world.lot(world.blobs[i].id));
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
