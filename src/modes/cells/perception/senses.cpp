#include "modes/cells/perception/senses.hpp"

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {
namespace {

// Further than across the largest map.
constexpr Length farthest_sight = metres(32'000);

Sighting sighting_of(const Blob& blob) {
    return {blob.id, blob.owner, blob.position, blob.radius, blob.step};
}

Circle view_of(const World& world, const Observation& seen) {
    const Vision& sight = world.settings.sight;
    const Area reach = sight.base + Area{seen.self.radius} * sight.radii / one;
    return {seen.largest.position, narrow(std::min<Area>(reach, farthest_sight))};
}

template <class Row>
void list_food(const FoodTable<Row>& food, const Circle& view, std::vector<Vec2>& out) {
    const std::span<const IndexedPoint> found = food.index().points_in(view);
    out.resize(found.size());
    std::ranges::transform(found, out.begin(), &IndexedPoint::point);
}

}  // namespace

Tick tick_of(const Match& match) {
    return match.tick();
}

bool feel(const Match& match, AgentId agent, Observation& out) {
    const auto& world = static_cast<const World&>(match);
    if (!world.alive(agent)) return false;
    out.tick = world.tick();
    out.self = world.players[agent];
    out.largest = sighting_of(world.largest_of(agent));
    out.own.clear();
    for (const BlobIndex i : world.cells_of(agent)) out.own.push_back(sighting_of(world.blobs[i]));
    return true;
}

void look_at_cells(const Match& match, Observation& out) {
    const auto& world = static_cast<const World&>(match);
    const AgentId agent = out.self.id;
    const TeamId team = world.team_of(agent);
    out.mates.clear();
    for (const AgentId member : world.scenario().teams[team].members) {
        if (member == agent) continue;
        for (const BlobIndex i : world.cells_of(member))
            out.mates.push_back(sighting_of(world.blobs[i]));
    }
    sort_by(out.mates, [](const Sighting& mate) { return mate.id; });

    const Circle view = view_of(world, out);
    out.enemies.clear();
    const Circle wider{view.center, view.radius + world.largest_radius};
    for (const auto& [point, i] : world.blob_index.points_in(wider)) {
        const Blob& blob = world.blobs[i];
        if (world.team_of(blob.owner) != team &&
            within(view.center, point, view.radius + blob.radius)) {
            out.enemies.push_back(sighting_of(blob));
        }
    }
    sort_by(out.enemies, [](const Sighting& enemy) { return enemy.id; });
}

void look_at_pellets(const Match& match, Observation& out) {
    const auto& world = static_cast<const World&>(match);
    list_food(world.pellets, view_of(world, out), out.pellets);
}

void look_at_viruses(const Match& match, Observation& out) {
    const auto& world = static_cast<const World&>(match);
    list_food(world.viruses, view_of(world, out), out.viruses);
}

Sight sight_of(const Match& match, AgentId viewer, int directions) {
    const auto& world = static_cast<const World&>(match);
    Sight sight;
    Observation seen;
    if (!feel(match, viewer, seen)) return sight;
    look_at_cells(match, seen);
    for (const Sighting& enemy : seen.enemies) {
        if (std::ranges::count(sight.agents, enemy.owner) == 0) sight.agents.push_back(enemy.owner);
    }
    sight.horizon.assign(directions, view_of(world, seen).radius);
    return sight;
}

}  // namespace ringfall::cells
