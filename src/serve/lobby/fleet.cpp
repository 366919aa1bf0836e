#include "serve/lobby/fleet.hpp"

namespace ringfall::serve {
namespace {

// A server reports once a second.
constexpr Micros longest_server_silence = 10 * net::second;

}  // namespace

std::string fleet_proof(const SecretKey& key, std::string_view challenge) {
    return sign(key, "fleet", challenge);
}

Fleet::Fleet(Connections& connections, Lobby& lobby, const SecretKey& key, Clock clock, Log log)
    : connections_(connections),
      lobby_(lobby),
      key_(key),
      clock_(std::move(clock)),
      log_(std::move(log)) {}

void Fleet::opened(ConnectionId connection) {
    const std::string& challenge = challenges_[connection] = hex_of(random_key());
    connections_.send(connection, to_line({{"type", "challenge"}, {"challenge", challenge}}));
}

void Fleet::hello(ConnectionId connection, const Json& message) {
    if (!same_secret(text_at(message, "proof"), fleet_proof(key_, challenges_.at(connection))))
        throw Refusal("token", "The gateway has another key.");
    Offering offering = read_offering(message);
    ServerStatus status = read_server_status(message);
    if (members_.empty()) {
        lobby_.offer(std::move(offering));
    } else if (offering != lobby_.offering()) {
        fail("The gateway's other servers play another scenario, {}.", lobby_.offering().title);
    }
    members_[connection] = {status.url, clock_().steady};
    log_(fmt::format("server {} has joined", status.url));
    connections_.send(connection, to_line({{"type", "welcome"}}));
    lobby_.update_server(connection, std::move(status));
}

void Fleet::receive(ConnectionId connection, Json message) {
    if (message["type"] != "status") refuse_type(message, "status");
    lobby_.update_server(connection, read_server_status(message));
    members_.at(connection).heard = clock_().steady;
}

void Fleet::closed(ConnectionId connection) {
    challenges_.erase(connection);
    lobby_.remove_server(connection);
    if (const auto member = members_.extract(connection))
        log_(fmt::format("server {} has left", member.mapped().url));
}

void Fleet::open_match(ConnectionId server, const MatchPlan& plan) {
    Json message{{"type", "open"}};
    message.update(json_of(plan));
    connections_.send(server, to_line(message));
}

void Fleet::tick() {
    const Micros now = clock_().steady;
    for (const auto& [connection, member] : members_) {
        if (now - member.heard <= longest_server_silence) continue;
        lobby_.remove_server(connection);
        connections_.close(connection);
    }
}

}  // namespace ringfall::serve
