#pragma once

#include "net/server/server.hpp"
#include "serve/room/games.hpp"
#include "serve/room/json_player.hpp"
#include "serve/room/leak_check.hpp"

namespace ringfall::serve {

inline constexpr int most_spectators = 32;

struct RoomConfig {
    net::NetConfig net;
    int push_threads = 1;
    bool audit = false;  // checks all that is sent against the match
};

// One who takes a seat, or returns to it.
struct Arrival {
    int peer = 0;  // a player's agent, or for a spectator a number from the count of agents on
    ConnectionId connection = 0;
    bool udp = false;
    bool wants_hashes = false;
    Json keys = Json::object();  // to add to its `match` message
};

// What a room has to send.
struct RoomOutput {
    struct Text {
        ConnectionId connection = 0;
        std::string text;
        bool is_last = false;
    };

    std::vector<Text> texts;
    net::Outbox datagrams;
};

// What a room has counted since it was last asked, and where it stands.
struct RoomFigures {
    net::NetMetrics metrics;
    std::int64_t worst_second = 0;  // bytes to the clients, in any second of the match
    int connected = 0;
    int alive = 0;
    int seconds = 0;
};

// One match, with bots in the seats that no entrant has. It opens no socket or file, and reads a
// clock only to time its own work.
class Room {
public:
    Room(const Game& game, const MatchPlan& plan, Seed seed, const RoomConfig& config, Micros now);

    // These may come at any time between ticks. The last three are for a peer who has arrived.
    void arrive(const Arrival& arrival);
    void read(int peer, const Json& message, Micros now);
    void receive(int peer, net::ByteView datagram, Micros now);
    void disconnect(int peer, Micros now);

    // All its players have loaded the map, or have had their time.
    bool may_begin(Micros now) const;

    // The watcher sees the step, unless the match is over. `began` is when the reading of this
    // tick's input did.
    void tick(Micros now, Micros began, const Watcher& watch);

    // Nobody is left who wants to see it played, or who may yet return.
    bool is_deserted(Micros now) const;

    // The rest of the match at once, with nothing sent.
    void play_out(const Watcher& watch);

    // Once it is over. From now on, tick() gives this to each whose picture has reached the end.
    void announce(std::string result) { result_ = std::move(result); }
    bool has_guests() const;

    RoomOutput take_output() { return std::exchange(output_, {}); }
    RoomFigures take_figures();

    const Game& game() const { return *game_; }
    const MatchRunner& runner() const { return runner_; }
    const royale::World& world() const { return royale::world_of(runner_.match()); }
    net::Suspicions suspicions(AgentId agent) const { return server_.suspicions(agent); }

private:
    struct Guest {
        ConnectionId connection = 0;
        std::unique_ptr<JsonPlayer> json;
        std::optional<LeakCheck> leak_check;
        Micros last_here = 0;
        bool loaded = false;
        bool skips = false;
        bool has_left = false;
        bool knows_it_is_out = false;
    };

    AgentId agent_of_peer(int peer) const;
    bool is_here(int peer) const;
    bool is_out(int peer) const;
    void handle_message(int peer, const Json& message, Micros now);
    void collect_reports(Micros now);
    void send_updates(Micros now);
    void check_for_leaks();
    void tell_of_endings(Micros now);
    void count_bytes();

    GamePtr game_;
    RoomConfig config_;
    Json match_message_;
    Micros opened_;
    RoomFigures figures_;
    MatchRunner runner_;
    std::unique_ptr<Bots> bots_;
    net::Server server_;
    std::optional<net::Audit> audit_;
    net::RegionSplit split_;
    std::map<int, Guest> guests_;  // by peer; every player is one from the start

    bool begun_ = false;
    Tick ticks_since_end_ = 0;
    std::string result_;
    net::Outbox outbox_;
    net::Outbox audited_;
    RoomOutput output_;
    std::int64_t bytes_this_tick_ = 0;
    std::deque<std::int64_t> last_second_;  // bytes by tick
};

// Made on the event loop's thread, and run on the room's.
using RoomCall = std::function<void(Room&)>;

}  // namespace ringfall::serve
