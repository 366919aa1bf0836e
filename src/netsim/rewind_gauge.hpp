#pragma once

#include "net/client/client.hpp"
#include "net/server/server.hpp"

namespace ringfall::net {

// For each shot at a moving target: how far from where the shooter's snapshot had the target the
// rules put it, and how far it would have been without rewinding.
class RewindGauge {
public:
    explicit RewindGauge(const Scenario& scenario);

    // After each frame of an honest client; `target` is whom it last aimed at.
    void note(AgentId shooter, AgentId target, const Client& client);

    // After each step.
    void measure(const Server& server, NetMetrics& metrics) const;

private:
    struct Aim {
        std::int32_t frame = none;
        AgentId target = none;
        std::optional<InterpolatedPlayer> shown;
    };

    std::size_t index_of(AgentId shooter, std::int32_t frame) const {
        return shooter * frames_ + frame % frames_;
    }

    std::int32_t tick_rate_;
    std::size_t frames_;  // kept for each shooter
    std::vector<Aim> aims_;
};

}  // namespace ringfall::net
