#pragma once

#include <map>

#include "serve/clock.hpp"
#include "serve/lobby/plan.hpp"
#include "serve/security/token.hpp"

namespace ringfall::serve {

struct LobbyConfig {
    Micros countdown = 10 * net::second;
    int needed = 1;  // people in a queue, for its countdown to run
};

// Names, parties and queues. It puts matches together, asks a server to open each, and then gives
// out the tokens. It is the same in `serve`, whose one server is its own process, and in `gateway`.
// lobby.cpp answers the members, and matchmaking.cpp deals with the queues and the servers.
class Lobby final : public Service {
public:
    using ServerId = std::int64_t;

    // The server answers with a status that lists the match, but not from within this call.
    using OpenMatch = std::function<void(ServerId, const MatchPlan&)>;

    Lobby(Connections& connections, LobbyConfig config, const SecretKey& key, Clock clock,
          OpenMatch open_match);

    void hello(ConnectionId connection, const Json& message) override;
    void receive(ConnectionId connection, Json message) override;
    void closed(ConnectionId connection) override;

    // Several times a second.
    void tick();

    // Sends everybody away, now and from now on.
    void close();

    // Only while there is no server.
    void offer(Offering offering);
    const Offering& offering() const { return offering_; }

    void update_server(ServerId id, ServerStatus status);
    void remove_server(ServerId id);

    std::vector<ServerStatus> servers() const;
    int people() const { return narrow(std::ssize(sessions_)); }
    std::int64_t seats_given() const { return seats_given_; }

private:
    using Session = std::string;

    struct Member {
        ConnectionId connection = 0;
        Micros closed_at = 0;
        std::string name;
        bool person = true;
        std::string party;             // its code
        std::int64_t ready_order = 0;  // higher for one who became ready later; 0 if it is not
        bool planned = false;          // for a match that a server has yet to open
        int wrong_codes = 0;
    };
    struct Party {
        std::string queue;
        std::vector<Session> members;
    };
    struct Opening {
        MatchPlan plan;
        std::vector<Session> sessions;  // of its entrants
        Micros deadline = 0;
    };
    struct Server {
        ServerStatus status;
        std::optional<Opening> opening;
    };
    // The connected members of a party that is ready.
    using Group = std::vector<Session>;

    void join(const Session& session, const std::string& code);
    void create_party(const Session& session, const std::string& queue);
    void leave_party(const Session& session);
    void choose_queue(Party& party, const std::string& queue);
    void watch(const Member& member, const std::string& match);
    void forget_absent(Micros closed_before);
    void send_lobby_to_party(const std::string& code);
    void give_seat(const Member& member, const ServerStatus& server, const SeatToken& token);

    std::vector<Group> waiting_in(const std::string& queue) const;
    void run_countdowns(Micros now);
    void start_match(const QueueSpec& queue, Now now);
    void end_opening(Server& server, bool opened);
    Json overview(Micros now) const;

    Connections& connections_;
    LobbyConfig config_;
    SecretKey key_;
    Clock clock_;
    OpenMatch open_match_;
    Offering offering_;
    bool closed_ = false;

    std::map<Session, Member> members_;
    std::map<ConnectionId, Session> sessions_;  // of the connected
    std::map<std::string, Party> parties_;      // by code
    std::map<std::string, Micros> countdowns_;  // their ends, by queue
    std::map<ServerId, Server> servers_;
    Json overview_;                 // the part of a `lobby` message that is the same for all
    std::int64_t last_serial_ = 0;  // numbers both those who become ready and spectators
    std::int64_t seats_given_ = 0;
};

}  // namespace ringfall::serve
