#pragma once

#include "modes/royale/state/world.hpp"
#include "net/client/snapshot.hpp"
#include "net/metrics.hpp"

namespace ringfall::net {

// Checks what clients decoded against what was so. It keeps its own record of the match and
// traces its own sight lines: it shares no code with the server's culling.
class Audit {
public:
    // It can check updates that are up to `memory` ticks old.
    Audit(const royale::World& world, Tick memory) : world_(world), history_(memory + 1) {}

    // At tick 0, and after each step.
    void record();

    // Counts leaks, and as desyncs the positions that are not the true ones.
    void check(AgentId agent, const Update& update,
               std::span<const ClientSnapshot::Version> versions, NetMetrics& metrics) const;

private:
    struct Truth {
        bool alive = false;
        bool airborne = false;
        Vec3 eye;
        Length visible_range = 0;
        Ratio magnification = one;
        Id vehicle = none;
        bool falling = false;
    };
    struct Instant {
        Tick tick = none;
        std::vector<Truth> agents;
        std::vector<Cylinder> smoke;
    };

    bool could_see(const Instant& then, const Truth& viewer, const Truth& target) const;
    bool is_leak(const Instant& then, TeamId team, const Record& entity) const;

    const royale::World& world_;
    std::vector<Instant> history_;
};

}  // namespace ringfall::net
