#include "modes/cells/state/world.hpp"

#include "modes/cells/set_up.hpp"
#include "modes/cells/state/invariants.hpp"
#include "modes/cells/step.hpp"

namespace ringfall::cells {
namespace {

// By Purpose. A name decides what its stream draws, so it must never change.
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
      blob_index(chosen.index, map().size(), scenario.agent_count(), Upkeep::refilled),
      directions(scenario.roster.size()),
      cell_counts(scenario.roster.size()),
      starts_(scenario.roster.size() + 1) {
    add_tables({&players, &blobs, &pellets.rows, &viruses.rows});
    const std::size_t max_cells = scenario.roster.size() * chosen.splitting.max_cells;
    blobs.reserve(max_cells);
    by_owner_.reserve(max_cells);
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
    pellets_eaten = 0;
    for (const Player& player : players) {
        update_direction(player.id);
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

    lone_cells.clear();
    split_agents.clear();
    for (AgentId agent = 0; agent < std::ssize(cell_counts); ++agent) {
        if (cell_counts[agent] == 1) lone_cells.push_back(by_owner_[starts_[agent]]);
        if (cell_counts[agent] > 1) split_agents.push_back(agent);
    }
}

void World::index_cells() {
    discs_.resize(blobs.size());
    for (BlobIndex i = 0; const Blob& blob : blobs) {
        discs_[i] = {blob.position, blob.radius, i};
        ++i;
    }
    blob_index.fill(discs_);
}

void World::update_radius(AgentId agent) {
    Player& player = players[agent];
    player.radius = narrow(square_root(mass_of(agent)));
    player.peak_radius = std::max(player.peak_radius, player.radius);
}

void World::update_direction(AgentId agent) {
    directions[agent] = {cosine(players[agent].heading), sine(players[agent].heading)};
}

const Blob& World::largest_of(AgentId agent) const {
    BlobIndex largest = 0;
    Length radius = -1;
    for (const BlobIndex i : cells_of(agent)) {
        largest = pick(blobs[i].radius > radius, i, largest);
        radius = std::max(radius, blobs[i].radius);
    }
    return blobs[largest];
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
