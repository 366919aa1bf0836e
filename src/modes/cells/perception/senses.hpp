#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/cells/index/search.hpp"
#include "modes/cells/perception/observation.hpp"

// What an agent can see. The match must be of this mode.
namespace ringfall::cells {

// Fills in what the agent knows of itself, up to `own`. False if it is dead.
bool look_at_self(const Match& match, AgentId agent, Observation& out);

// How much of what is in sight a look takes in.
struct Attention {
    // The nearest so many. Enemies are as near as their edges. A team with no more members than
    // this is seen whole, however many cells it has.
    std::int32_t most = INT32_MAX;
    Length reach = INT32_MAX;  // not of mates
    RadiusRange ignored;       // of enemies
};

// These fill in the rest, after look_at_self(). A bot pays only for what it looks at.
void look_at_mates(const Match& match, Observation& out, const Attention& attention = {});
void look_at_enemies(const Match& match, Observation& out, const Attention& attention = {});
void look_at_pellets(const Match& match, Observation& out, const Attention& attention = {});
void look_at_viruses(const Match& match, Observation& out, const Attention& attention = {});

Sight sight_of(const Match& match, AgentId viewer, int directions);

}  // namespace ringfall::cells
