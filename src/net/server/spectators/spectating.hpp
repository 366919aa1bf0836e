#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::net {

// Whether a member is alive, or will return.
bool is_in_play(const royale::World& world, TeamId team);

struct Spectator {
    AgentId agent = none;  // dead; none for one who never played
    AgentId wanted_subject = none;
    AgentId subject = none;  // so far
};

// Whom it watches among the living of `shown`, which may be the live world or an earlier one:
// the one it asked for, or else its subject so far, a mate, or anyone. While its team is in play it
// may watch only mates, so the answer can be none.
AgentId choose_subject(const Spectator& spectator, const royale::World& live,
                       const royale::World& shown);

}  // namespace ringfall::net
