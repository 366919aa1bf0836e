#pragma once

#include "modes/royale/perception/observation.hpp"
#include "net/client/client.hpp"

namespace ringfall::net {

// Adds a row to a part of an observation, whatever its shape.
template <class Part, class Row>
void put_row(Part& part, const Row& row) {
    if constexpr (std::is_same_v<Part, std::vector<Row>>) {
        part.push_back(row);
    } else {
        part = row;
    }
}

// The parts of an observation that travel as entities, as the snapshot has them.
void unpack_snapshot(const ClientSnapshot& snapshot, const Map& map, Tick tick,
                     royale::Observation& view);

// Keeps those that a bot would know of: the nearest few that the player sees itself, then the
// nearest few that only its mates see.
void keep_nearest(std::vector<royale::Sighting>& enemies, Vec2 position);

// Gives an observation that came over a link its kit, and takes away what was not asked for. False
// while it lacks a part of the player itself.
bool complete(royale::Observation& view, royale::Kit& kit, const Scenario& scenario,
              const royale::Attention& attention);

// The enemies of the snapshot at a moment, as keep_nearest() leaves them. For a client that has a
// self().
void list_enemies(const Client& client, const Scenario& scenario, Moment view,
                  std::vector<royale::Sighting>& enemies);

// Everything but enemies and sounds, from the client's snapshot alone. False as for complete().
bool observe(const Client& client, const Scenario& scenario, const royale::Attention& attention,
             royale::Observation& view, royale::Kit& kit);

}  // namespace ringfall::net
