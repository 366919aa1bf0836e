#pragma once

#include "engine/control/runner.hpp"
#include "netsim/audit.hpp"
#include "netsim/client_bot.hpp"
#include "netsim/figures.hpp"
#include "netsim/rewind_gauge.hpp"

namespace ringfall::net {

// A server, a client and a bot for each agent, and the links between them, on one simulated clock.
// The bot config, the setup and the metrics must outlive it.
class Room {
public:
    Room(const BotConfig& bot_config, Seed seed, const Setup& setup, NetMetrics& metrics);

    // When the match is over, the room stays open a little, for the last news and death cams.
    bool open() const { return ticks_left_ > 0; }

    // One frame of each client, then one tick of the server. The watcher sees each step.
    void tick(const Watcher& watch = {});

    RoomResult close();

    const Server& server() const { return server_; }
    Client& client(int peer) { return seats_[peer].client; }
    int clients() const { return narrow(std::ssize(seats_)); }

private:
    struct Seat {
        Client client;
        std::optional<ClientBot> bot;
        Link down;
        Link up;
        Micros phase = 0;                 // of its frames against the server's ticks
        std::span<const Outage> outages;  // that it has yet to come back from
    };

    void seat_clients();
    void run_client(int peer, Micros now);
    void run_server(Micros now, const Watcher& watch);
    void carry(Link& link, ByteView datagram, Micros now);
    void keep_books(std::int64_t bytes_down);

    const Scenario& scenario_;
    Seed seed_;
    const Setup& setup_;
    NetMetrics& metrics_;
    MatchRunner runner_;
    Server server_;
    BotScratch scratch_;
    std::deque<Seat> seats_;
    Outbox outbox_;
    Audit audit_;
    RewindGauge gauge_;

    std::int64_t ticks_ = 0;
    std::int64_t ticks_left_;
    std::vector<std::int64_t> last_second_;  // bytes to the clients, by tick
    Sample sample_;
    RoomResult result_;
};

}  // namespace ringfall::net
