#include "modes/cells/state/invariants.hpp"

namespace ringfall::cells {
namespace {

using Fault = std::optional<std::string>;

// No step is longer than the largest map is wide.
constexpr Length longest_step = metres(32'000);

bool between(std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
}

template <class Row>
Fault food_fault(const World& world, const FoodTable<Row>& food) {
    if (food.rows.size() != food.settings().count)
        return fmt::format("the number of {} differs", Row::name);
    for (Id id = 0; id < food.rows.size(); ++id) {
        const Row& row = food.rows[id];
        if (row.id == id && world.map().contains(row.position) &&
            between(row.eaten_tick, none, world.tick())) {
            continue;
        }
        return fmt::format("row {} of the {} is impossible", id, Row::name);
    }
    return std::nullopt;
}

Fault blob_fault(const World& world, const Blob& blob) {
    if (!world.alive(blob.owner)) return "has no living owner";
    if (!world.map().contains(blob.position)) return "is off the map";
    if (blob.radius <= 0 || !between(blob.surplus, 0, Area{2} * blob.radius)) return "has no mass";
    if (!between(blob.step.x, -longest_step, longest_step) ||
        !between(blob.step.y, -longest_step, longest_step)) {
        return "is too fast";
    }
    return std::nullopt;
}

Fault player_fault(const World& world, const Player& player, Area mass) {
    if (world.alive(player.id) && mass == 0) return "lives without a cell";
    if (player.radius != square_root(mass)) return "has not the radius of its cells";
    if (!between(player.peak_radius, player.radius, square_root(2 * most_mass)))
        return "has an impossible peak radius";
    if (!between(player.pellets, 0, INT32_MAX / 2)) return "has eaten an impossible amount";
    if (player.order < Order::halt || player.order > Order::steer ||
        !world.map().contains(player.target)) {
        return "has an impossible order";
    }
    return std::nullopt;
}

}  // namespace

Fault first_fault(const World& world) {
    if (Fault fault = food_fault(world, world.pellets)) return fault;
    if (Fault fault = food_fault(world, world.viruses)) return fault;
    if (world.players.size() != world.scenario().roster.size()) return "the roster differs";

    std::vector<Area> masses(world.players.size());
    std::vector<std::int32_t> counts(world.players.size());
    Area total = 0;
    for (const Blob& blob : world.blobs) {
        if (const Fault fault = blob_fault(world, blob))
            return fmt::format("cell {} {}", blob.id, *fault);
        if (!between(blob.id, 0, world.progress().next_id - 1))
            return "a cell's id was never given";
        if (++counts[blob.owner] > max_cells_each) return "an agent has too many cells";
        masses[blob.owner] += blob.mass();
        total += blob.mass();
        if (total > 2 * most_mass) return "there is too much mass";
    }
    for (AgentId id = 0; id < std::ssize(world.players); ++id) {
        if (world.players[id].id != id) return "the roster differs";
        if (const Fault fault = player_fault(world, world.players[id], masses[id]))
            return fmt::format("{} {}", world.scenario().roster[id].name, *fault);
    }
    return std::nullopt;
}

Fault first_broken_invariant(const World& world) {
    if (Fault fault = first_fault(world)) return fault;
    if (world.total_mass() != world.mass) return "mass was made or lost";
    for (const Player& player : world.players) {
        const std::span<const BlobIndex> own = world.cells_of(player.id);
        const auto is_own = [&](BlobIndex i) { return world.blobs[i].owner == player.id; };
        if (std::ssize(own) != world.cell_counts[player.id] || !std::ranges::all_of(own, is_own))
            return "the cells are not grouped by their owners";
    }
    return std::nullopt;
}

}  // namespace ringfall::cells
