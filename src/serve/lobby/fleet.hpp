#pragma once

#include "serve/lobby/lobby.hpp"

namespace ringfall::serve {

// What proves to a gateway that a server has its key.
std::string fleet_proof(const SecretKey& key, std::string_view challenge);

// The gateway's end of its servers' connections. A server's id in the lobby is its connection's.
class Fleet final : public Service {
public:
    using Log = std::function<void(const std::string&)>;

    Fleet(Connections& connections, Lobby& lobby, const SecretKey& key, Clock clock, Log log);

    void opened(ConnectionId connection) override;
    void hello(ConnectionId connection, const Json& message) override;
    void receive(ConnectionId connection, Json message) override;
    void closed(ConnectionId connection) override;

    void open_match(ConnectionId server, const MatchPlan& plan);

    // Drops the servers that have gone silent.
    void tick();

private:
    struct Member {
        std::string url;
        Micros heard = 0;
    };

    Connections& connections_;
    Lobby& lobby_;
    SecretKey key_;
    Clock clock_;
    Log log_;
    std::map<ConnectionId, std::string> challenges_;
    std::map<ConnectionId, Member> members_;
};

}  // namespace ringfall::serve
