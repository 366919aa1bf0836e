#include "modes/cells/rules/movement.hpp"

#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

// An agent's smaller cells, which are faster, gather this many of its radii ahead of the largest.
constexpr int lead_radii = 2;

// How far the cell can go in this tick.
Length stride_of(const World& world, const Blob& blob, const TickShare& share) {
    return share.of(world.settings.speed_at(blob.radius));
}

// One of an agent's several cells, unless it flies.
struct Walker {
    Blob* blob;
    Length stride;
    Length push_x;
    Length push_y;
};

bool flies(const World& world, const Blob& blob) {
    return world.tick() <= blob.flies_until;
}

Vec2 step_toward(Vec2 from, Vec2 to, Length stride) {
    return within(from, to, stride) ? to - from : with_length(to - from, stride);
}

// polar() by the agent's heading. Halves round away from zero, as there.
Vec2 ahead_of(const World& world, const Player& player, Length length) {
    const auto part = [length](std::int64_t sine) {
        return narrow((sine * length + unit_sine / 2 + (sine >> 63)) >> 30);
    };
    static_assert(unit_sine == 1 << 30);
    return {part(world.directions[player.id].x), part(world.directions[player.id].y)};
}

Vec2 ordered_step(const World& world, const Player& player, const Blob& blob, Length stride) {
    switch (player.order) {
        case Order::halt: break;
        case Order::move: return step_toward(blob.position, player.target, stride);
        case Order::steer: return ahead_of(world, player, stride);
    }
    return {};
}

Vec2 follower_step(const World& world, const Player& player, const Walker& follower,
                   const Blob& leader) {
    const Blob& blob = *follower.blob;
    // On top of the leader's step, or a cell of the same size would never catch up.
    if (may_merge(world, blob, leader))
        return leader.step + step_toward(blob.position, leader.position, follower.stride);
    if (player.order != Order::steer) return ordered_step(world, player, blob, follower.stride);
    const Vec2 lead = ahead_of(world, player, lead_radii * player.radius);
    return step_toward(blob.position, leader.position + lead, follower.stride);
}

// Cells of one agent that may not merge yet push each other away, the lighter one further. The
// first has the lower id.
void push_apart(const World& world, Walker& first, Walker& second) {
    const Blob& a = *first.blob;
    const Blob& b = *second.blob;
    const Length touch = a.radius + b.radius;
    if (!within(a.position, b.position, touch) || may_merge(world, a, b)) return;
    Vec2 away = a.position - b.position;
    Length gap = length(away);
    const Length overlap = touch - gap;
    if (gap == 0) {
        away = polar(wrapped(static_cast<Angle>(world.tie_break(a.id ^ b.id))), one);
        gap = length(away);
    }
    const Vec2 on_a = scale(away, std::min(scale(overlap, b.radius, touch), first.stride), gap);
    const Vec2 on_b = scale(away, std::min(scale(overlap, a.radius, touch), second.stride), gap);
    first.push_x += on_a.x;
    first.push_y += on_a.y;
    second.push_x -= on_b.x;
    second.push_y -= on_b.y;
}

Vec2 push_on(const Walker& walker) {
    return step_toward({}, {walker.push_x, walker.push_y}, walker.stride);
}

void steer_several(World& world, const Player& player, const TickShare& share) {
    const Blob& leader = world.largest_of(player.id);
    std::array<Walker, max_cells_each> room;  // clearing it would cost more than the rest
    std::size_t count = 0;
    Walker* leading = nullptr;
    for (const BlobIndex i : world.cells_of(player.id)) {
        Blob& blob = world.blobs[i];
        if (flies(world, blob)) continue;
        Walker& walker = room[count] = {&blob, stride_of(world, blob, share), 0, 0};
        for (Walker& earlier : std::span(room).first(count++)) push_apart(world, earlier, walker);
        if (&blob == &leader) leading = &walker;
    }
    if (leading != nullptr)
        leading->blob->step =
            ordered_step(world, player, leader, leading->stride) + push_on(*leading);
    for (const Walker& walker : std::span(room).first(count)) {
        if (&walker != leading)
            walker.blob->step = follower_step(world, player, walker, leader) + push_on(walker);
    }
}

}  // namespace

void steer_cells(World& world) {
    const TickShare share = world.tick_share();
    for (const BlobIndex i : world.lone_cells) {
        Blob& blob = world.blobs[i];
        if (!flies(world, blob))
            blob.step =
                ordered_step(world, world.players[blob.owner], blob, stride_of(world, blob, share));
    }
    for (const AgentId agent : world.split_agents)
        steer_several(world, world.players[agent], share);
    // Only the centre is kept on the map, or a corner would shelter small cells from large ones.
    const Vec2 size = world.map().size();
    for (Blob& blob : world.blobs) {
        const Vec2 goal = blob.position + blob.step;
        // Negative where it is past an edge.
        if ((goal.x | goal.y | (size.x - goal.x) | (size.y - goal.y)) < 0)
            blob.step = world.map().clamp(goal) - blob.position;
    }
}

void move_cells(World& world, int part, int parts, Id first_new) {
    for (Blob& blob : world.blobs) {
        if (parts == 1) {
            blob.position = blob.position + blob.step;
        } else if (blob.id < first_new) {
            blob.position =
                blob.position + scale(blob.step, part + 1, parts) - scale(blob.step, part, parts);
        }
    }
}

}  // namespace ringfall::cells
