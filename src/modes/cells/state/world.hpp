#pragma once

#include "engine/small_mode/match.hpp"
#include "modes/cells/state/events.hpp"
#include "modes/cells/state/food_table.hpp"

namespace ringfall::cells {

enum class Purpose { ties, spawn, pellets, viruses };

// A cell's place in World::blobs. It holds until the next regroup().
using BlobIndex = std::int32_t;

// The kinds of food that a cell must search for when its turn to eat comes.
struct MayEat {
    bool pellets;
    bool viruses;
    bool prey;
};

class World final : public SmallModeMatch {
public:
    World(const Scenario& scenario, const Settings& chosen, Seed seed);

    void rebuild_caches() override;
    std::optional<std::string> broken_invariant() const override;

    // In the order of ids, as of the last regroup().
    std::span<const BlobIndex> cells_of(AgentId agent) const {
        return std::span(by_owner_).subspan(starts_[agent], starts_[agent + 1] - starts_[agent]);
    }
    const Blob& largest_of(AgentId agent) const;
    Area mass_of(AgentId agent) const;

    // Of cells, pellets and viruses, counted afresh.
    Area total_mass() const;

    // After cells came or went. It drops those with no mass.
    void regroup();
    void index_cells();
    void update_radius(AgentId agent);
    void update_direction(AgentId agent);

    template <class Kind>
    void emit(const Kind& event) {
        SmallModeMatch::emit(Events::pack(event));
    }

    const Settings& settings;
    Rows<Player> players;
    Rows<Blob> blobs;
    FoodTable<Pellet> pellets;
    FoodTable<Virus> viruses;

    // Derived.
    Index blob_index;
    std::vector<BlobIndex> lone_cells;      // of the agents that have one
    std::vector<AgentId> split_agents;      // that have several
    std::vector<Vec2> directions;           // by agent: the cosine and sine of its heading
    std::vector<std::int32_t> cell_counts;  // by agent, and always up to date
    Area mass = 0;                          // only regrowth changes it
    std::int64_t pellets_eaten = 0;
    bool reshaped = false;  // cells came or went since the last regroup()

    // Scratch.
    std::vector<BlobIndex> eaters;  // in the order in which they eat
    std::vector<MayEat> may_eat;    // by cell
    std::vector<BlobIndex> chosen_cells;
    std::vector<AgentId> resized_agents;

private:
    void play_tick(std::span<const Command> commands) override;
    Circle body_of(AgentId agent) const override;
    std::optional<std::string> unplayable() const override;

    std::vector<Disc> discs_;  // scratch
    std::vector<BlobIndex> by_owner_;
    std::vector<std::int32_t> starts_;  // of each agent's part of by_owner_, and the end
};

}  // namespace ringfall::cells
