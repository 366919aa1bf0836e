#pragma once

#include "net/client/client.hpp"
#include "serve/protocol.hpp"

namespace ringfall::serve {

// An `input` message.
struct JsonInput {
    std::optional<std::int32_t> frame;
    std::optional<Tick> seen;
    std::optional<net::Moment> view;
    std::vector<Command> commands;
};

// It fails on any fault, so that no part of a bad message is played.
JsonInput read_input(const Json& message, AgentId agent, const Schema& schema);

// Commands come as a browser's frames and a TCP stream happen to bunch them. This hands them to a
// client as an honest one would send them: one move and one pull of the trigger in a frame, and no
// pull while the gun cycles.
class InputPacer {
public:
    explicit InputPacer(const Scenario& scenario) : scenario_(scenario) {}

    void add(const Command& command, net::Moment view);

    // Between the client's begin_frame() and end_frame().
    void play(net::Client& client);

private:
    struct Pull {
        royale::Fire fire;
        net::Moment view = 0;
        int frames_held = 0;
    };

    bool gun_has_cycled(const net::Client& client) const;

    const Scenario& scenario_;
    std::optional<Command> move_;
    std::optional<Pull> pull_;
    std::optional<royale::Fire> release_;  // which comes after the pull
    std::vector<Command> others_;
    std::int32_t pulled_in_ = 0;  // a frame
    royale::KindId pulled_with_ = none;
};

}  // namespace ringfall::serve
