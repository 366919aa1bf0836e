#pragma once

#include "net/server/offer.hpp"
#include "net/server/visibility_cache.hpp"

namespace ringfall::net {

struct Viewpoint {
    AgentId subject = none;  // alive; with none, there is only what is public
    bool own = false;        // a player's, and not a spectator's
    bool culling = true;
    // This client's updates a second, and a count of them. Less urgent enemies are looked for in
    // only some updates. With a rate of 0, all are looked for in every one.
    int rate = 0;
    int beat = 0;
    bool thorough = false;  // nobody who was in sight is left for later
    int region = 0;         // of a split push
};

// What one client may know at one tick. Nothing else can reach a packet.
struct Scene {
    std::vector<Offer> offers;  // in the order of their keys
    Subscription area;
    int neighbours = 0;  // enemies near enough to be seen by the subject, hidden or not

    std::vector<std::uint64_t> candidates;  // scratch: a bit for each agent
    royale::Observation view;               // scratch
};

void compose(Scene& scene, VisibilityCache& visibility, const Viewpoint& viewpoint);

}  // namespace ringfall::net
