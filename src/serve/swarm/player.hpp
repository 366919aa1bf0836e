#pragma once

#include "netsim/client_bot.hpp"
#include "netsim/link.hpp"
#include "scenario/game.hpp"
#include "serve/protocol.hpp"
#include "serve/sockets/event_loop.hpp"

// The bots of a swarm, each in one seat of one match.

namespace ringfall::serve {

// What all of a swarm's players in one match share.
struct KnownMatch {
    // From the message `match`, on the map of /map.bin.
    KnownMatch(const Json& message, const LevelPtr& level);

    GamePtr game;
    net::BotScratch scratch;
};

class SwarmPlayer {
public:
    virtual ~SwarmPlayer() = default;

    // Any message of the game's WebSocket after `match`.
    virtual void receive(const Json& /*message*/, std::size_t /*bytes*/) {}

    // Every few milliseconds.
    virtual void poll(Micros /*now*/) {}

    // It has a whole picture of the match.
    virtual bool is_live() const = 0;
};

// They count what they receive in `metrics`. All that is given by reference must outlive them.
std::unique_ptr<SwarmPlayer> make_json_player(KnownMatch& match, AgentId agent,
                                              std::function<void(const Json&)> send,
                                              net::NetMetrics& metrics);

// `udp` is that key of the message `match`. A relay stands between the socket and the player, and
// its outages count from now.
std::unique_ptr<SwarmPlayer> make_udp_player(KnownMatch& match, AgentId agent, EventLoop& loop,
                                             const std::string& host, const Json& udp,
                                             const std::optional<net::LinkConditions>& relay,
                                             net::NetMetrics& metrics);

}  // namespace ringfall::serve
