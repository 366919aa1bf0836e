#include "modes/cells/perception/senses.hpp"

#include "modes/cells/dispatch.hpp"
#include "modes/cells/state/world.hpp"

namespace ringfall::cells {
namespace {

// Further than across the largest map.
constexpr Length farthest_sight = metres(32'000);

Sighting sighting_of(const Blob& blob) {
    return {blob.id, blob.owner, blob.position, blob.radius, blob.step};
}

Circle view_of(const World& world, const Observation& seen, const Attention& attention = {}) {
    const SightSettings& sight = world.settings.sight;
    const Area reach = sight.base + Area{seen.self.radius} * sight.radii / one;
    return {seen.largest.position,
            narrow(std::min<Area>(reach, std::min(attention.reach, farthest_sight)))};
}

template <class Row>
void list_food(const FoodTable<Row>& food, const Circle& view, std::int32_t most,
               std::vector<Vec2>& out) {
    with_best_instructions([&] {
        const std::span<const Disc> found =
            food.index().nearest({view}, most, [](const Disc&) { return true; });
        out.resize(found.size());
        std::ranges::transform(found, out.begin(), &Disc::center);
    });
}

void list_cells(const World& world, std::span<Disc> discs, std::vector<Sighting>& out) {
    stable_sort_by(discs, [](const Disc& disc) { return disc.id; });
    out.clear();
    for (const Disc& disc : discs) out.push_back(sighting_of(world.blobs[disc.id]));
}

}  // namespace

bool look_at_self(const Match& match, AgentId agent, Observation& out) {
    const auto& world = static_cast<const World&>(match);
    if (!world.alive(agent)) return false;
    out.tick = world.tick();
    out.self = world.players[agent];
    out.largest = sighting_of(world.largest_of(agent));
    out.own.clear();
    for (const BlobIndex i : world.cells_of(agent)) out.own.push_back(sighting_of(world.blobs[i]));
    return true;
}

void look_at_mates(const Match& match, Observation& out, const Attention& attention) {
    const auto& world = static_cast<const World&>(match);
    const AgentId agent = out.self.id;
    const TeamId team = world.team_of(agent);
    const std::vector<AgentId>& members = world.scenario().teams[team].members;
    if (std::ssize(members) > attention.most) {
        const auto is_mate = [&](const Disc& disc) {
            const AgentId owner = world.blobs[disc.id].owner;
            return owner != agent && world.team_of(owner) == team;
        };
        const Search everywhere{{out.largest.position, farthest_sight}};
        return list_cells(world, world.blob_index.nearest(everywhere, attention.most, is_mate),
                          out.mates);
    }
    out.mates.clear();
    for (const AgentId member : members) {
        if (member == agent) continue;
        for (const BlobIndex i : world.cells_of(member))
            out.mates.push_back(sighting_of(world.blobs[i]));
    }
    stable_sort_by(out.mates, [](const Sighting& mate) { return mate.id; });
}

void look_at_enemies(const Match& match, Observation& out, const Attention& attention) {
    const auto& world = static_cast<const World&>(match);
    const TeamId team = world.team_of(out.self.id);
    const auto is_enemy = [&](const Disc& disc) {
        return world.team_of(world.blobs[disc.id].owner) != team;
    };
    const Search search{view_of(world, out, attention), true, attention.ignored};
    with_best_instructions([&] {
        list_cells(world, world.blob_index.nearest(search, attention.most, is_enemy), out.enemies);
    });
}

void look_at_pellets(const Match& match, Observation& out, const Attention& attention) {
    const auto& world = static_cast<const World&>(match);
    list_food(world.pellets, view_of(world, out, attention), attention.most, out.pellets);
}

void look_at_viruses(const Match& match, Observation& out, const Attention& attention) {
    const auto& world = static_cast<const World&>(match);
    list_food(world.viruses, view_of(world, out, attention), attention.most, out.viruses);
}

Sight sight_of(const Match& match, AgentId viewer, int directions) {
    const auto& world = static_cast<const World&>(match);
    Sight sight;
    Observation seen;
    if (!look_at_self(match, viewer, seen)) return sight;
    look_at_enemies(match, seen);
    for (const Sighting& enemy : seen.enemies) sight.agents.push_back(enemy.owner);
    stable_sort_by(sight.agents, std::identity());
    sight.agents.erase(std::ranges::unique(sight.agents).begin(), sight.agents.end());
    sight.horizon.assign(directions, view_of(world, seen).radius);
    return sight;
}

}  // namespace ringfall::cells
