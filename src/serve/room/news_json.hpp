#pragma once

#include "io/json.hpp"
#include "modes/royale/state/world.hpp"
#include "net/client/snapshot.hpp"

// What happened, as a client is told it in JSON.

namespace ringfall::serve {

// Null for none.
Json agent_json(const Scenario& scenario, AgentId agent);

Json news_json(const net::News& news, const Scenario& scenario);

// The message `death_cam`.
Json death_cam_json(std::span<const net::CamFrame> frames, const Scenario& scenario);

// Adds the events of the world's last step that the subject witnessed. Those that give away a
// position need `snapshot`, which must be what the subject saw in that very tick, or else null.
void add_witnessed(Json& events, const royale::World& world, AgentId subject,
                   const net::ClientSnapshot* snapshot);

}  // namespace ringfall::serve
