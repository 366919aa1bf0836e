#pragma once

#include "net/server/area.hpp"
#include "net/server/checks/input_validator.hpp"
#include "net/server/replica.hpp"
#include "net/wire/datagrams.hpp"

namespace ringfall::net {

// How a client's datagrams reach it.
enum class Path {
    lossy,     // a network: updates are guarded by parity, and thinned out where they can be
    in_memory  // every tick has an update, with all that is in sight
};

// All that the server keeps for one client. It outlasts any outage.
struct Session {
    Session(int peer, AgentId its_agent, const NetConfig& config, std::int32_t tick_rate,
            Path its_path = Path::lossy)
        : agent(its_agent),
          path(its_path),
          replica(tick_rate),
          sender(peer, config.mtu, its_path == Path::lossy ? config.parity_group : 0),
          receiver(peer),
          validator(its_agent, config) {}

    AgentId agent;  // none for one who only watches
    Path path;

    bool present = false;
    Micros heard = 0;
    std::optional<Join> join;  // not yet answered
    bool needs_keyframe = false;
    std::int32_t epoch = 0;
    std::int32_t keyframe = 0;  // its sequence, until it is known to have arrived

    AgentId subject = none;
    AgentId wanted_subject = none;
    bool delayed = false;  // it is shown the match as it was
    bool in_fight = false;
    Subscription area;
    Tick shown = none;
    std::size_t news_read = 0;
    Micros next_audit = 0;

    RoundTrip trip;
    Replica replica;
    ReliableSender notices;
    ReliableReceiver requests;
    Sender sender;
    Receiver receiver;
    InputValidator validator;
    Bytes message;  // the last update
};

}  // namespace ringfall::net
