#pragma once

#include "modes/royale/perception/observation.hpp"
#include "net/client/client.hpp"

namespace ringfall::net {

// The enemies of the snapshot at a moment: the nearest few that the player sees itself, then the
// nearest few that only its mates see. For a client that has a self().
void list_enemies(const Client& client, const Scenario& scenario, Moment view,
                  std::vector<royale::Sighting>& enemies);

// Everything but enemies and sounds, from the client's snapshot alone. False while the snapshot
// lacks a part of the player itself.
bool observe(const Client& client, const Scenario& scenario, const royale::Attention& attention,
             royale::Observation& view, royale::Kit& kit);

}  // namespace ringfall::net
