#pragma once

#include <deque>

#include "serve/clock.hpp"
#include "serve/room/room.hpp"
#include "serve/security/token.hpp"
#include "serve/security/udp_gate.hpp"

namespace ringfall::serve {

// Who is in which seat of which room. It answers /play and the UDP port: it checks tokens, hands
// what each client sends to that client's room as that seat's, and delivers the rooms' output.
class SeatKeeper final : public Service {
public:
    using Post = std::function<void(RoomCall)>;

    SeatKeeper(Connections& connections, UdpGate::Send send, const SecretKey& key, Clock clock);

    void set_udp_port(std::uint16_t port) { udp_port_ = port; }

    // `post` hands a call to the match's room, until close_match().
    void open_match(const MatchPlan& plan, const Scenario& scenario, Post post);
    void deliver(const std::string& match, RoomOutput& output);

    // Whoever is still there gets the result, or is told that there is none.
    void close_match(const std::string& match, const std::string& result);

    void hello(ConnectionId connection, const Json& message) override;
    void receive(ConnectionId connection, Json message) override;
    void closed(ConnectionId connection) override;
    void receive_packet(const Endpoint& from, ByteView packet);

    std::int64_t packets_rejected() const { return packets_rejected_; }

private:
    struct Seat {
        std::int64_t holder = 0;
        ConnectionId connection = 0;
        LinkId link = 0;
        // Older tokens lapse once a client shows that it has the newest.
        std::int64_t newest_generation = 0;
        std::int64_t oldest_valid_generation = 0;
    };
    struct Hosted {
        Post post;
        const Scenario* scenario = nullptr;
        std::vector<AgentId> agents;  // by entrant
        std::map<int, Seat> seats;    // by peer
    };
    struct SeatRef {
        Hosted* hosted = nullptr;
        int peer = 0;

        Seat& seat() const { return hosted->seats.at(peer); }
    };

    static int peer_for(Hosted& hosted, const SeatToken& token);
    void cut_link(Seat& seat);

    Connections& connections_;
    UdpGate gate_;
    SecretKey key_;
    Clock clock_;
    std::uint16_t udp_port_ = 0;
    std::map<std::string, Hosted> matches_;  // by match
    std::map<ConnectionId, SeatRef> by_connection_;
    std::map<LinkId, SeatRef> by_link_;
    std::deque<std::pair<std::string, std::string>> results_;  // of the last matches
    std::int64_t packets_rejected_ = 0;
};

}  // namespace ringfall::serve
