#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

Reshaped reshaped(const Blob& blob) {
    return {blob.owner, blob.id, blob.position, blob.radius};
}

std::int32_t room_for_cells(const World& world, AgentId agent) {
    return world.settings.splitting.max_cells - world.cell_counts[agent];
}

// Takes the mass from the parent, and sends it flying from the next move on.
void throw_off(World& world, BlobIndex from, Area mass, Angle heading, Tick next_move) {
    const Splitting& splitting = world.settings.splitting;
    const Tick flight = std::max(1, world.scenario().ticks(splitting.throw_time));
    Blob& parent = world.blobs[from];
    parent.set_mass(parent.mass() - mass);
    parent.merge_tick = world.tick() + world.scenario().ticks(splitting.merge_after);

    Blob piece{.id = world.new_id(), .owner = parent.owner, .position = parent.position};
    piece.set_mass(mass);
    piece.step = polar(heading, scale(world.settings.throw_of(piece.radius), 1, flight));
    piece.flies_until = next_move + flight - 1;
    piece.merge_tick = std::max(parent.merge_tick, piece.flies_until);
    ++world.cell_counts[piece.owner];
    world.blobs.push_back(piece);
    world.reshaped = true;
}

void merge_if_inside(World& world, Blob& a, Blob& b) {
    Blob& larger = b.radius > a.radius ? b : a;
    Blob& smaller = b.radius > a.radius ? a : b;
    if (smaller.radius == 0 || !may_merge(world, a, b)) return;
    if (!contains(larger.circle(), smaller.position)) return;
    larger.set_mass(larger.mass() + smaller.mass());
    smaller.set_mass(0);
    world.reshaped = true;
    world.emit(Merged{reshaped(larger)});
}

}  // namespace

void split(World& world, AgentId agent, Angle heading) {
    const std::span<const BlobIndex> own = world.cells_of(agent);
    world.chosen_cells.assign(own.begin(), own.end());
    stable_sort_by(world.chosen_cells, [&](BlobIndex i) { return -world.blobs[i].radius; });
    for (const BlobIndex i : world.chosen_cells) {
        const Blob blob = world.blobs[i];
        if (blob.radius < world.settings.splitting.min_radius) return;
        if (room_for_cells(world, agent) <= 0) return;
        world.emit(Halved{reshaped(blob)});
        throw_off(world, i, blob.mass() / 2, heading, world.tick());
    }
}

void burst(World& world, BlobIndex index) {
    const Blob blob = world.blobs[index];
    const std::int32_t thrown =
        std::min(world.settings.viruses.pieces - 1, room_for_cells(world, blob.owner));
    if (thrown <= 0) return;
    world.emit(Burst{reshaped(blob)});
    const Angle first = world.streams.of_agent(blob.owner).below(full_turn);
    for (std::int32_t i = 0; i < thrown; ++i) {
        throw_off(world, index, blob.mass() / (thrown + 1), first + full_turn * i / thrown,
                  world.tick() + 1);
    }
}

bool may_merge(const World& world, const Blob& a, const Blob& b) {
    return world.tick() >= std::max(a.merge_tick, b.merge_tick);
}

void merge_cells(World& world) {
    for (const AgentId agent : world.split_agents) {
        const std::span<const BlobIndex> own = world.cells_of(agent);
        for (std::size_t second = 1; second < own.size(); ++second) {
            if (world.tick() < world.blobs[own[second]].merge_tick) continue;
            for (std::size_t first = 0; first < second; ++first)
                merge_if_inside(world, world.blobs[own[first]], world.blobs[own[second]]);
        }
    }
    if (world.reshaped) world.regroup();
}

}  // namespace ringfall::cells
