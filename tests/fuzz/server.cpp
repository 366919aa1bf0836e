#include "fuzz/inputs.hpp"
#include "fuzz/random_scenario.hpp"
#include "io/json_text.hpp"
#include "play/games.hpp"
#include "serve/lobby/fleet.hpp"
#include "serve/room/state_json.hpp"
#include "serve/security/admission.hpp"
#include "support/served_match.hpp"

// What `serve`, `gateway` and `swarm` read from the network. Each part of an input is one message,
// and its first letter says where it goes.

namespace fuzz {

using namespace ringfall;

namespace {

using serve::ConnectionId;

const serve::ServedScenario& served_scenario() {
    static const serve::ServedScenario scenario =
        serve::serve_scenario(build_game({"busy", busy_scenarios().front()}), "busy", {});
    return scenario;
}

std::string replace_word(std::string text, std::string_view word, const std::string& value) {
    const std::size_t at = text.find(word);
    return at == std::string::npos ? text : text.replace(at, word.size(), value);
}

void mutate_json_part(std::string& input, Random& random) {
    std::vector<std::string> parts = parts_of(input);
    std::string& part = parts.at(random.below(parts.size()));
    std::string text = part.substr(1);
    mutate_json_text(text, random);
    part = part[0] + text;
    input = joined_parts(parts);
}

// '1' to '4' are clients of the lobby and 'F' a server of the gateway. CODE, SESSION, MATCH and
// PROOF stand for real ones. 'P' is a plan for a server, and 'O' an Origin header.
void run_lobby(std::string_view input) {
    const serve::Offering& offering = served_scenario().offering;
    const serve::SecretKey key{};
    constexpr ConnectionId server = 9;
    testing::FakeConnections wires;
    serve::Now now;
    std::string match;
    serve::Lobby lobby(
        wires, {0}, key, [&] { return now; },
        [&](auto, const serve::MatchPlan& plan) { match = plan.id; });
    serve::Fleet fleet(wires, lobby, key, [&] { return now; }, [](const std::string&) {});
    fleet.opened(server);
    const std::string proof =
        serve::fleet_proof(key, wires.last(server, "challenge")["challenge"].get<std::string>());
    for (const std::string& part : parts_of(input)) {
        if (part.empty()) continue;
        std::string text =
            replace_word(replace_word(part.substr(1), "PROOF", proof), "MATCH", match);
        if (const Json first = wires.last(1, "lobby"); !first.is_null()) {
            text = replace_word(text, "CODE", first["party"]["code"]);
            text = replace_word(text, "SESSION", wires.last(1, "welcome")["session"]);
        }
        if (part[0] >= '1' && part[0] <= '4') wires.say_text(lobby, part[0] - '0', text);
        if (part[0] == 'F') wires.say_text(fleet, server, text);
        if (part[0] == 'O') serve::is_allowed_origin({.headers = {{"origin", text}}}, {}, true);
        if (part[0] == 'P') {
            const serve::MatchPlan plan = serve::read_plan(parse_json_text(text), offering);
            game_of_match(*served_scenario().queue(plan.queue).networked, plan);
        }
        now.steady += net::second;
        lobby.tick();
    }
    for (ConnectionId client = 1; client <= 4; ++client) {
        for (const std::string& text : wires.texts(client)) expect(Json::accept(text), text);
    }
}

std::vector<std::string> lobby_seeds() {
    Json joining{{"type", "hello"}, {"protocol", 1}, {"proof", "PROOF"}};
    joining.update(json_of(served_scenario().offering));
    joining.update(json_of(serve::ServerStatus{"http://one", 1}));
    const std::vector<std::string> parts{
        "F" + to_line(joining),
        R"(1{"type": "hello", "protocol": 1, "name": "Ada"})",
        R"(2{"type": "hello", "protocol": 1, "name": "Bob", "bot": true})",
        R"(2{"type": "join", "code": "CODE"})",
        R"(2{"type": "name", "name": "Robert"})",
        R"(1{"type": "queue", "queue": "duo"})",
        R"(1{"type": "ready", "ready": true})",
        R"(2{"type": "ready", "ready": true})",
        R"(F{"type": "status", "url": "http://one", "free_rooms": 0, "matches":
             [{"id": "MATCH", "queue": "duo", "people": 2, "alive": 4, "time": 0}]})",
        R"(3{"type": "hello", "protocol": 1, "name": "Ada", "session": "SESSION"})",
        R"(3{"type": "watch", "match": "MATCH"})",
        R"(2{"type": "part"})",
        "Ohttps://[::1]:8443",
        "P" + to_line(json_of(testing::ServedMatch::plan_for(served_scenario(), 2)))};
    return {joined_parts(parts)};
}

// A tick follows each part. '1' to '4' are WebSockets, where TOKEN and WATCH stand for real tokens.
// 'p' is a raw UDP packet, and 'd' the payload of a sealed one. 'S' is a state for a swarm's
// reader.
void run_seats(std::string_view input) {
    testing::ServedMatch match(served_scenario(), 2);
    const Json native = match.hello(9, match.token(1), "udp");
    serve::SecureChannel channel(testing::link_secret_in(native),
                                 serve::SecureChannel::Side::client);
    const auto send = [&](serve::PacketKind kind, serve::ByteView payload) {
        match.seats.receive_packet({}, channel.seal(kind, payload));
    };
    send(serve::PacketKind::data, serve::Bytes(16));
    send(serve::PacketKind::response, channel.open(match.packets.at(0).second)->payload);

    serve::ShownState state;
    for (const std::string& part : parts_of(input)) {
        if (part.empty()) continue;
        const std::string text = replace_word(replace_word(part.substr(1), "TOKEN", match.token(0)),
                                              "WATCH", match.token(5, true));
        if (part[0] >= '1' && part[0] <= '4')
            match.wires.say_text(match.seats, part[0] - '0', text);
        if (part[0] == 'p') match.seats.receive_packet({}, serve::as_bytes(text));
        if (part[0] == 'd') send(serve::PacketKind::data, serve::as_bytes(text));
        if (part[0] == 'S')
            read_parts(serve::parse_message(text), state, match.room.game().scenario);
        match.tick();
        expect_invariants(match.room.runner().match());
    }
}

std::vector<std::string> seats_seeds() {
    std::vector<std::string> parts{
        R"(1{"type": "hello", "protocol": 1, "token": "TOKEN", "hashes": true})",
        R"(1{"type": "input"})",
        R"(2{"type": "hello", "protocol": 1, "token": "WATCH", "transport": "ws"})",
        R"(2{"type": "input", "seen": 0})",
        R"(2{"type": "spectate", "agent": "p1"})",
        R"(1{"type": "input", "frame": 1, "seen": 3, "view": 1.5, "commands": [
             {"kind": "jump"}, {"kind": "move", "target": [20, 30], "gait": "sprint"},
             {"kind": "fire", "yaw": 10, "pitch": 0, "shots": 2}, {"kind": "take", "item": 3},
             {"kind": "mount", "vehicle": 0}, {"kind": "equip", "weapon": null}]})",
        R"(2{"type": "skip"})",
        R"(1{"type": "leave"})",
        "p0123456789012345678901234567890123456789"};

    testing::ServedMatch match(served_scenario(), 2);
    match.hello(1, match.token(0));
    match.say(1, {{"type", "input"}});
    match.tick();
    parts.push_back("S" + to_line(match.wires.last(1, "state")));
    net::NetMetrics metrics;
    net::Client client(match.room.game().scenario, 1, {}, metrics);
    net::Outbox outbox;
    client.begin_frame(0);
    client.end_frame(0, outbox);
    outbox.drain([&](int, net::ByteView datagram) {
        parts.push_back("d" + std::string(serve::as_text(datagram)));
    });
    return {joined_parts(parts)};
}

}  // namespace

Target lobby_target() {
    return {"lobby", run_lobby, lobby_seeds, mutate_json_part};
}

Target seats_target() {
    return {"seats", run_seats, seats_seeds, mutate_json_part};
}

}  // namespace fuzz
