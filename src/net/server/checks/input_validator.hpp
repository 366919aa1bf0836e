#pragma once

#include "engine/control/command_queue.hpp"
#include "modes/royale/state/world.hpp"
#include "net/cheat.hpp"
#include "net/server/round_trip.hpp"

namespace ringfall::net {

// Turns one player's inputs into commands: each once, and none that an honest client cannot send.
// The rules then refuse what the agent cannot do.
class InputValidator {
public:
    // The last Fire that was let through.
    struct Pull {
        std::int32_t frame = 0;
        Tick tick = none;  // of the state that it was played on
        std::int32_t view_delay = 0;
        royale::KindId weapon = none;
    };

    InputValidator(AgentId agent, const NetConfig& config)
        : agent_(agent), interpolation_(config.interpolation) {}

    void admit(const Report& report, const royale::World& world, const RoundTrip& trip, Micros now,
               CommandQueue& commands, NetMetrics& metrics);

    // The command of a reliable request; empty if there is no such, or if too many have come.
    std::optional<Command> admit(const Order& order, Tick tick);

    // For a new client, whose frames count from 1 again. The evidence stays.
    void restart();

    std::int32_t frame() const { return frame_; }  // the newest so far
    const Pull& last_pull() const { return pull_; }
    void accuse(Suspicions& suspicions) const;

private:
    bool keeps_time(std::int32_t frame, Micros now, std::int32_t tick_rate);
    bool gun_has_cycled(const Input& input, const royale::World& world) const;
    std::int32_t view_delay_of(const Input& input, const Report& report, const royale::World& world,
                               const RoundTrip& trip, NetMetrics& metrics);

    AgentId agent_;
    Micros interpolation_;
    std::int32_t frame_ = 0;
    std::optional<Micros> lead_;  // of the client's clock over the server's
    Pull pull_;
    std::int64_t orders_ = 0;  // of its allowance so far: those sent, and those left unused

    int pulls_ = 0;
    int clock_jumps_ = 0;
    int early_pulls_ = 0;
    int false_views_ = 0;
};

}  // namespace ringfall::net
