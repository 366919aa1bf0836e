#include "modes/cells/rules/movement.hpp"

#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

// An agent's smaller cells, which are faster, gather this many of its radii ahead of the largest.
constexpr int lead_radii = 2;

Length stride_of(const World& world, const Blob& blob) {
    return world.this_tick(world.settings.speed_at(blob.radius));
}

bool flies(const World& world, const Blob& blob) {
    return world.tick() <= blob.flies_until;
}

Vec2 step_toward(Vec2 from, Vec2 to, Length stride) {
    return within(from, to, stride) ? to - from : with_length(to - from, stride);
}

Vec2 ordered_step(const World& world, const Player& player, const Blob& blob) {
    switch (player.order) {
        case Order::halt: break;
        case Order::move: return step_toward(blob.position, player.target, stride_of(world, blob));
        case Order::steer: return polar(player.heading, stride_of(world, blob));
    }
    return {};
}

Vec2 follower_step(const World& world, const Player& player, const Blob& blob, const Blob& leader) {
    const Length stride = stride_of(world, blob);
    // On top of the leader's step, or a cell of the same size would never catch up.
    if (may_merge(world, blob, leader))
        return leader.step + step_toward(blob.position, leader.position, stride);
    if (player.order != Order::steer) return ordered_step(world, player, blob);
    const Vec2 lead = polar(player.heading, lead_radii * player.radius);
    return step_toward(blob.position, leader.position + lead, stride);
}

// Cells of one agent that may not merge yet push each other away, the lighter one further.
Vec2 push_on(const World& world, const Blob& blob) {
    const Length most = stride_of(world, blob);
    Vec2 push;
    for (const BlobIndex i : world.cells_of(blob.owner)) {
        const Blob& other = world.blobs[i];
        const Length touch = blob.radius + other.radius;
        if (!within(blob.position, other.position, touch) || &other == &blob) continue;
        if (flies(world, other) || may_merge(world, blob, other)) continue;
        Vec2 away = blob.position - other.position;
        const Length overlap = touch - length(away);
        if (away == Vec2{}) {
            const Angle axis = wrapped(static_cast<Angle>(world.tie_break(blob.id ^ other.id)));
            away = polar(blob.id < other.id ? axis : axis + half_turn, one);
        }
        push = push + with_length(away, std::min(scale(overlap, other.radius, touch), most));
    }
    return step_toward({}, push, most);
}

void steer_several(World& world, const Player& player) {
    const std::span<const BlobIndex> own = world.cells_of(player.id);
    Blob& leader = world.blobs[&world.largest_of(player.id) - world.blobs.data()];
    if (!flies(world, leader))
        leader.step = ordered_step(world, player, leader) + push_on(world, leader);
    for (const BlobIndex i : own) {
        Blob& blob = world.blobs[i];
        if (&blob == &leader || flies(world, blob)) continue;
        blob.step = follower_step(world, player, blob, leader) + push_on(world, blob);
    }
}

}  // namespace

void move_cells(World& world) {
    for (const Player& player : world.players) {
        const std::span<const BlobIndex> own = world.cells_of(player.id);
        if (own.size() > 1) {
            steer_several(world, player);
        } else if (own.size() == 1 && !flies(world, world.blobs[own[0]])) {
            world.blobs[own[0]].step = ordered_step(world, player, world.blobs[own[0]]);
        }
    }
    // Only the centre is kept on the map, or a corner would shelter small cells from large ones.
    for (Blob& blob : world.blobs) {
        const Vec2 reached = world.map().clamp(blob.position + blob.step);
        blob.step = reached - blob.position;
        blob.position = reached;
    }
}

}  // namespace ringfall::cells
