#include "serve/host/seat_keeper.hpp"

namespace ringfall::serve {
namespace {

constexpr std::size_t results_kept = 64;

// A token outlasts its match's time limit by this much.
constexpr std::int64_t token_margin_seconds = 3600;

bool wants_udp(const Json& hello) {
    const std::string transport = has(hello, "transport") ? text_at(hello, "transport") : "ws";
    if (transport != "ws" && transport != "udp") fail("transport: allowed: ws, udp");
    return transport == "udp";
}

}  // namespace

SeatKeeper::SeatKeeper(Connections& connections, UdpGate::Send send, const SecretKey& key,
                       Clock clock)
    : connections_(connections), gate_(std::move(send)), key_(key), clock_(std::move(clock)) {}

void SeatKeeper::open_match(const MatchPlan& plan, const Scenario& scenario, Post post) {
    matches_[plan.id] = {std::move(post), &scenario, seats_of(scenario, plan)};
}

void SeatKeeper::deliver(const std::string& match, RoomOutput& output) {
    const Hosted& hosted = matches_.at(match);
    output.datagrams.drain(
        [&](int peer, ByteView datagram) { gate_.send(hosted.seats.at(peer).link, datagram); });
    for (RoomOutput::Text& text : output.texts) {
        connections_.send(text.connection, std::move(text.text));
        if (text.is_last) connections_.close(text.connection);
    }
}

void SeatKeeper::close_match(const std::string& match, const std::string& result) {
    // The code tells a client that it cannot return, which "closing" would not.
    const std::string last_message =
        result.empty() ? error_message("token", "The match was stopped.") : result;
    for (auto& [peer, seat] : matches_.at(match).seats) {
        cut_link(seat);
        by_connection_.erase(seat.connection);
        connections_.send(seat.connection, last_message);
        connections_.close(seat.connection);
    }
    matches_.erase(match);
    if (!result.empty()) results_.emplace_back(match, result);
    if (results_.size() > results_kept) results_.pop_front();
}

// A spectator keeps its place, or else gets the first that is vacant.
int SeatKeeper::peer_for(Hosted& hosted, const SeatToken& token) {
    if (!token.spectator) {
        if (token.holder < 0 || token.holder >= std::ssize(hosted.agents))
            throw Refusal("token", "The match has no such seat.");
        return hosted.agents[token.holder];
    }
    const int first = hosted.scenario->agent_count();
    for (const auto& [peer, seat] : hosted.seats) {
        if (peer >= first && seat.holder == token.holder) return peer;
    }
    for (int peer = first; peer < first + most_spectators; ++peer) {
        Seat& seat = hosted.seats[peer];
        if (seat.connection != 0) continue;
        seat = {.holder = token.holder};
        return peer;
    }
    throw Refusal("limit", "The match has no room for another spectator.");
}

void SeatKeeper::hello(ConnectionId connection, const Json& message) {
    const Now now = clock_();
    SeatToken token = read_token(text_at(message, "token"), key_, now.unix_seconds);
    Arrival arrival{.connection = connection,
                    .udp = wants_udp(message),
                    .wants_hashes = has(message, "hashes") && flag_at(message, "hashes")};
    const auto found = matches_.find(token.match);
    if (found == matches_.end()) {
        for (const auto& [match, result] : results_) {
            if (match != token.match) continue;
            connections_.send(connection, result);
            return connections_.close(connection);
        }
        throw Refusal("token", "That match is over.");
    }
    Hosted& hosted = found->second;
    arrival.peer = peer_for(hosted, token);
    Seat& seat = hosted.seats[arrival.peer];
    if (token.generation < seat.oldest_valid_generation)
        throw Refusal("token", "This token has been used up.");

    cut_link(seat);
    by_connection_.erase(seat.connection);
    connections_.refuse(seat.connection, {"replaced", "You have taken this seat somewhere else."});
    seat.connection = connection;
    by_connection_[connection] = {&hosted, arrival.peer};
    token.generation = ++seat.newest_generation;
    token.expires = now.unix_seconds + hosted.scenario->time_limit / one + token_margin_seconds;
    arrival.keys["token"] = write_token(token, key_);
    if (arrival.udp) {
        const LinkSecret secret = gate_.add_link(message_limit(hosted.scenario->tick_rate));
        seat.link = secret.link;
        by_link_[seat.link] = {&hosted, arrival.peer};
        arrival.keys["udp"] = {{"port", udp_port_},
                               {"peer", arrival.peer},
                               {"link", secret.link},
                               {"key", hex_of(secret.key)}};
    }
    hosted.post([arrival](Room& room) { room.arrive(arrival); });
}

void SeatKeeper::receive(ConnectionId connection, Json message) {
    const auto [hosted, peer] = by_connection_.at(connection);
    Seat& seat = hosted->seats.at(peer);
    seat.oldest_valid_generation = seat.newest_generation;
    if (message["type"] == "leave") {
        seat.oldest_valid_generation = INT64_MAX;
        cut_link(seat);
        connections_.close(connection);
    }
    hosted->post([peer = peer, message = std::move(message), now = clock_().steady](Room& room) {
        room.read(peer, message, now);
    });
}

void SeatKeeper::closed(ConnectionId connection) {
    const auto entry = by_connection_.extract(connection);
    if (!entry) return;
    const SeatRef place = entry.mapped();
    place.seat().connection = 0;
    // A spectator's place is vacant now. A player's game goes on over UDP.
    if (place.peer >= place.hosted->scenario->agent_count()) cut_link(place.seat());
    place.hosted->post(
        [peer = place.peer, now = clock_().steady](Room& room) { room.disconnect(peer, now); });
}

void SeatKeeper::receive_packet(const Endpoint& from, ByteView packet) {
    const Micros now = clock_().steady;
    const UdpGate::Verdict verdict = gate_.receive(from, packet, now);
    if (verdict.kind == UdpGate::Verdict::rejected) ++packets_rejected_;
    if (verdict.kind != UdpGate::Verdict::data && verdict.kind != UdpGate::Verdict::flood) return;
    const SeatRef place = by_link_.at(verdict.link);
    Seat& seat = place.seat();
    if (verdict.kind == UdpGate::Verdict::flood) {
        ++packets_rejected_;
        cut_link(seat);
        return connections_.refuse(seat.connection, {"limit", "You have sent too many packets."});
    }
    seat.oldest_valid_generation = seat.newest_generation;
    place.hosted->post(
        [peer = place.peer, now, datagram = Bytes(verdict.payload.begin(), verdict.payload.end())](
            Room& room) { room.receive(peer, datagram, now); });
}

void SeatKeeper::cut_link(Seat& seat) {
    gate_.remove_link(seat.link);
    by_link_.erase(std::exchange(seat.link, 0));
}

}  // namespace ringfall::serve
