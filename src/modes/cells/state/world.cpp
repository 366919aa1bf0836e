#include "modes/cells/state/world.hpp"

#include "modes/cells/state/invariants.hpp"
#include "modes/cells/step.hpp"

namespace ringfall::cells {
namespace {

constexpr std::array<std::string_view, 4> purpose_names{"lots", "spawn", "pellets", "viruses"};

template <class Row>
Area standing_mass(const FoodTable<Row>& food) {
    return std::ranges::count(food.rows, none, &Row::eaten_tick) * food.mass_of_one();
}

}  // namespace

World::World(const Scenario& scenario, const Settings& chosen, Seed seed)
    : SmallModeMatch(scenario, purpose_names, seed),
      settings(chosen),
      pellets(chosen.pellets, chosen.index, map().size()),
      viruses(chosen.viruses, chosen.index, map().size()),
      blob_index(chosen.index, map().size(), 4 * scenario.agent_count()),
      cell_counts(scenario.roster.size()),
      starts_(scenario.roster.size() + 1) {
    add_tables({&players, &blobs, &pellets.rows, &viruses.rows});
    const std::size_t max_cells = scenario.roster.size() * chosen.splitting.max_cells;
    blobs.reserve(max_cells);
    by_owner_.reserve(max_cells);
    turns.reserve(max_cells);
    circles.reserve(max_cells);
    cells_inside.reserve(max_cells);
    food_inside.reserve(max_cells);
    set_up(*this);
}

void World::play_tick(std::span<const Command> commands) {
    cells::step(*this, commands);
}

void World::rebuild_caches() {
    pellets.rebuild_caches();
    viruses.rebuild_caches();
    regroup();
    index_cells();
    largest_radius = 0;
    pellets_eaten = 0;
    for (const Player& player : players) {
        largest_radius = std::max(largest_radius, player.peak_radius);
        pellets_eaten += player.pellets;
    }
    mass = total_mass();
}

void World::regroup() {
    reshaped = false;
    keep_if(blobs, [](const Blob& blob) { return blob.radius > 0; });
    std::ranges::fill(cell_counts, 0);
    for (const Blob& blob : blobs) ++cell_counts[blob.owner];
    // Each start begins at its part's end, and moves down as the part is filled.
    std::int32_t end = 0;
    for (std::size_t agent = 0; agent < cell_counts.size(); ++agent)
        starts_[agent] = end += cell_counts[agent];
    starts_.back() = end;
    by_owner_.resize(blobs.size());
    for (BlobIndex i = end - 1; i >= 0; --i) by_owner_[--starts_[blobs[i].owner]] = i;
}

void World::index_cells() {
    blob_index.clear();
    for (BlobIndex i = 0; i < std::ssize(blobs); ++i) blob_index.insert(i, blobs[i].position);
}

void World::update_radius(AgentId agent) {
    Player& player = players[agent];
    player.radius = narrow(square_root(mass_of(agent)));
    player.peak_radius = std::max(player.peak_radius, player.radius);
    largest_radius = std::max(largest_radius, player.radius);
}

const Blob& World::largest_of(AgentId agent) const {
    return blobs[std::ranges::max(cells_of(agent), {}, [&](auto i) { return blobs[i].radius; })];
}

Area World::mass_of(AgentId agent) const {
    Area sum = 0;
    for (const BlobIndex i : cells_of(agent)) sum += blobs[i].mass();
    return sum;
}

Area World::total_mass() const {
    Area sum = standing_mass(pellets) + standing_mass(viruses);
    for (const Blob& blob : blobs) sum += blob.mass();
    return sum;
}

Circle World::body_of(AgentId agent) const {
    return {largest_of(agent).position, players[agent].radius};
}

std::optional<std::string> World::unplayable() const {
    return first_fault(*this);
}

std::optional<std::string> World::broken_invariant() const {
    return first_broken_invariant(*this);
}

}  // namespace ringfall::cells
