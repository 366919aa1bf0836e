#include "serve/lobby/lobby.hpp"

#include "io/json_text.hpp"
#include "io/text.hpp"

namespace ringfall::serve {
namespace {

constexpr Micros session_lifetime = 120 * net::second;  // after its socket has closed
constexpr std::size_t most_members = 20'000;
constexpr int most_wrong_codes = 10;

// Without those that look alike: 0 and O, 1 and I.
std::string new_invite_code() {
    constexpr std::string_view letters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    std::string code(6, ' ');
    for (char& letter : code) letter = letters[random_number() % letters.size()];
    return code;
}

std::string as_invite_code(std::string_view typed) {
    std::string code(trimmed(typed));
    for (char& letter : code) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return code;
}

Refusal lobby_is_closed() {
    return {"closing", "The server is shutting down, and starts no more matches."};
}

}  // namespace

Lobby::Lobby(Connections& connections, LobbyConfig config, const SecretKey& key, Clock clock,
             OpenMatch open_match)
    : connections_(connections),
      config_(config),
      key_(key),
      clock_(std::move(clock)),
      open_match_(std::move(open_match)),
      overview_(overview(0)) {}

void Lobby::hello(ConnectionId connection, const Json& message) {
    if (closed_) throw lobby_is_closed();
    const std::string name = read_player_name(message);
    const bool person = !has(message, "bot") || !flag_at(message, "bot");
    Session session = has(message, "session") ? text_at(message, "session") : "";
    if (!members_.contains(session)) {
        if (members_.size() >= most_members) forget_absent(INT64_MAX);
        session = hex_of(random_key());
        members_.emplace(session, Member{});
        create_party(session, offering_.usual_queue);
    }
    Member& member = members_.at(session);
    if (const ConnectionId earlier = member.connection) {
        closed(earlier);
        connections_.refuse(earlier, {"replaced", "You have opened the lobby somewhere else."});
    }
    member.connection = connection;
    member.name = name;
    member.person = person;
    sessions_[connection] = session;
    connections_.send(connection, to_line({{"type", "welcome"},
                                           {"protocol", protocol_version},
                                           {"session", session},
                                           {"title", offering_.title}}));
    send_lobby_to_party(member.party);
}

void Lobby::receive(ConnectionId connection, Json message) {
    const Session& session = sessions_.at(connection);
    Member& member = members_.at(session);
    const std::string& type = text_at(message, "type");
    if (type == "watch") return watch(member, text_at(message, "match"));
    if (type == "name") {
        member.name = read_player_name(message);
    } else if (type == "join") {
        join(session, as_invite_code(text_at(message, "code")));
    } else if (type == "part") {
        const std::string queue = parties_.at(member.party).queue;
        leave_party(session);
        create_party(session, queue);
    } else if (type == "queue") {
        choose_queue(parties_.at(member.party), text_at(message, "queue"));
    } else if (type == "ready") {
        member.ready_order = flag_at(message, "ready") ? ++last_serial_ : 0;
    } else {
        refuse_type(message, "name, join, part, queue, ready, watch");
    }
    send_lobby_to_party(member.party);
}

void Lobby::closed(ConnectionId connection) {
    const auto session = sessions_.extract(connection);
    if (!session) return;
    Member& member = members_.at(session.mapped());
    member.connection = 0;
    member.closed_at = clock_().steady;
    member.ready_order = 0;
    send_lobby_to_party(member.party);
}

void Lobby::tick() {
    const Now now = clock_();
    forget_absent(now.steady - session_lifetime);
    for (auto& [id, server] : servers_) {
        if (!server.opening || now.steady < server.opening->deadline) continue;
        end_opening(server, false);
        server.status.free_rooms = 0;  // until it says otherwise
    }
    if (!closed_) run_countdowns(now.steady);
    Json latest = overview(now.steady);
    if (latest == overview_) return;
    overview_ = std::move(latest);
    for (const auto& [code, party] : parties_) send_lobby_to_party(code);
}

void Lobby::close() {
    closed_ = true;
    for (const auto& [connection, session] : sessions_)
        connections_.refuse(connection, lobby_is_closed());
}

void Lobby::offer(Offering offering) {
    if (offering == offering_) return;
    offering_ = std::move(offering);
    countdowns_.clear();
    for (auto& [code, party] : parties_) {
        if (offering_.find(party.queue) == nullptr) party.queue = offering_.usual_queue;
    }
}

void Lobby::join(const Session& session, const std::string& code) {
    Member& member = members_.at(session);
    if (code == member.party) return;
    const auto found = parties_.find(code);
    if (found == parties_.end()) {
        if (++member.wrong_codes > most_wrong_codes)
            throw Refusal("limit", "Too many wrong codes.");
        fail("No party has the code {}.", describe(code));
    }
    Party& party = found->second;
    const auto fits = [&](const QueueSpec& queue) {
        return queue.team_size() > std::ssize(party.members);
    };
    if (const QueueSpec* own = offering_.find(party.queue); own == nullptr || !fits(*own)) {
        const auto larger = std::ranges::find_if(offering_.queues, fits);
        if (larger == offering_.queues.end()) fail("That party is full.");
        choose_queue(party, larger->name);
    }
    leave_party(session);
    party.members.push_back(session);
    member.party = code;
}

void Lobby::create_party(const Session& session, const std::string& queue) {
    std::string code;
    while (code.empty() || parties_.contains(code)) code = new_invite_code();
    parties_[code] = {queue, {session}};
    members_.at(session).party = code;
}

void Lobby::leave_party(const Session& session) {
    Member& member = members_.at(session);
    member.ready_order = 0;
    Party& party = parties_.at(member.party);
    std::erase(party.members, session);
    send_lobby_to_party(member.party);
    if (party.members.empty()) parties_.erase(member.party);
}

void Lobby::choose_queue(Party& party, const std::string& queue) {
    const QueueSpec* chosen = offering_.find(queue);
    if (chosen == nullptr) fail("There is no queue called {}.", describe(queue));
    if (chosen->team_size() < std::ssize(party.members))
        fail("A party of {} is too large for {}.", party.members.size(), queue);
    if (std::exchange(party.queue, queue) == queue) return;
    for (const Session& session : party.members) members_.at(session).ready_order = 0;
}

void Lobby::watch(const Member& member, const std::string& match) {
    for (const auto& [id, server] : servers_) {
        if (std::ranges::count(server.status.matches, match, &RunningMatch::id) == 0) continue;
        return give_seat(member, server.status,
                         {.match = match, .spectator = true, .holder = ++last_serial_});
    }
    fail("No match called {} is running.", describe(match));
}

void Lobby::forget_absent(Micros closed_before) {
    for (auto at = members_.begin(); at != members_.end();) {
        const bool absent = at->second.connection == 0 && at->second.closed_at < closed_before;
        if (absent) leave_party(at->first);
        at = absent ? members_.erase(at) : std::next(at);
    }
}

void Lobby::send_lobby_to_party(const std::string& code) {
    const Party& party = parties_.at(code);
    for (const Session& reader : party.members) {
        const Member& you = members_.at(reader);
        if (you.connection == 0) continue;
        Json members = Json::array();
        for (const Session& session : party.members) {
            const Member& member = members_.at(session);
            members.push_back({{"name", member.name},
                               {"ready", member.ready_order != 0},
                               {"you", session == reader},
                               {"connected", member.connection != 0}});
        }
        Json message{{"type", "lobby"}, {"name", you.name}};
        message["party"] = {{"code", code}, {"queue", party.queue}, {"members", members}};
        message.update(overview_);
        connections_.send(you.connection, to_line(message));
    }
}

void Lobby::give_seat(const Member& member, const ServerStatus& server, const SeatToken& token) {
    SeatToken dated = token;
    dated.expires = clock_().unix_seconds + lobby_token_seconds;
    connections_.send(member.connection, to_line({{"type", "seat"},
                                                  {"match", token.match},
                                                  {"server", server.url},
                                                  {"token", write_token(dated, key_)},
                                                  {"spectator", token.spectator}}));
}

}  // namespace ringfall::serve
