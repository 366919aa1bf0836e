#include "engine/state/snapshot.hpp"
#include "netsim/link.hpp"
#include "serve/room/match_json.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/served_match.hpp"

using namespace ringfall;
using namespace ringfall::serve;
using testing::ServedMatch;

namespace {

// The second seat is 20 m east of the first, in the open. The third is behind a block.
constexpr std::string_view yard = R"({
    "extends": "base", "flight": null, "airdrops": null, "loot": null, "vehicles": null,
    "seed": 987654321, "time_limit": 60,
    "map": {"cell_size": 10, "rows": ["......", "......", "#####.", "......"]},
    "loadout": {"m416": 1, "5.56mm": 90}, "handling": {"capacity": 999},
    "agents": [{"position": [15, 5], "speed": 5, "bot": "idle"}, {"position": [35, 5], "bot": "idle"},
               {"name": "hidden", "position": [25, 35], "bot": "idle"}]})";

const ServedScenario& yard_scenario() {
    static const ServedScenario scenario = serve_scenario(testing::game_from(yard), "yard", {});
    return scenario;
}

Json input_of(const char* commands) {
    return {{"type", "input"}, {"commands", Json::parse(commands)}};
}

constexpr const char* run_east = R"([{"kind": "head", "direction": 0, "gait": "run"}])";
constexpr const char* shoot_east = R"([{"kind": "fire", "yaw": 0, "pitch": -1, "shots": 1}])";

void sit(ServedMatch& match, ConnectionId connection, const std::string& token) {
    match.hello(connection, token);
    match.say(connection, {{"type", "input"}});
}

// As a client keeps it.
Json merged_state(ServedMatch& match, ConnectionId connection) {
    Json picture = Json::object();
    for (const Json& state : match.wires.all(connection, "state")) picture.update(state);
    return picture;
}

std::vector<Json> listed(ServedMatch& match, ConnectionId connection, const char* list,
                         const char* kind) {
    std::vector<Json> entries;
    for (const Json& state : match.wires.all(connection, "state")) {
        for (const Json& entry : state.value(list, Json::array())) {
            if (entry["kind"] == kind) entries.push_back(entry);
        }
    }
    return entries;
}

// The first seat shoots the second dead, with the trigger held as a browser holds it.
void duel(ServedMatch& match) {
    for (int tick = 0; tick < 100 && match.room.world().alive(1); ++tick) {
        match.say(1, input_of(shoot_east));
        match.tick();
    }
    match.tick(5);
}

// A native client in the first seat, behind two links.
struct NativeTrial {
    explicit NativeTrial(const net::LinkConditions& conditions = {.round_trip = 0, .jitter = 0})
        : channel(testing::link_secret_in(match.hello(1, match.token(0), "udp")),
                  SecureChannel::Side::client),
          down(conditions, Random{1}),
          up(conditions, Random{2}) {}

    void tick() {
        const Micros now = match.now.steady;
        for (const auto& [to, packet] : std::exchange(match.packets, {})) {
            if (to == address) down.send(packet, now);
        }
        down.deliver(now, [&](ByteView packet, Micros) {
            const auto opened = channel.open(packet);
            if (opened && opened->kind == PacketKind::data) client.receive(opened->payload, now);
            if (opened && opened->kind == PacketKind::challenge)
                up.send(channel.seal(PacketKind::response, opened->payload), now);
        });
        client.begin_frame(now);
        client.end_frame(now, outbox);
        outbox.drain(
            [&](int, ByteView data) { up.send(channel.seal(PacketKind::data, data), now); });
        up.deliver(now, [&](ByteView packet, Micros) {
            overheard.emplace_back(packet.begin(), packet.end());
            match.seats.receive_packet(address, packet);
        });
        match.tick();
    }

    ServedMatch match{yard_scenario(), 2, {.audit = true}};
    Endpoint address{{1}};
    SecureChannel channel;
    net::Link down;
    net::Link up;
    net::NetMetrics metrics;
    net::Client client{match.room.game().scenario, 0, {}, metrics};
    net::Outbox outbox;
    std::vector<Bytes> overheard;
};

// The first seat walks about over UDP, and the second over its WebSocket.
Snapshot play_while(const std::function<void(NativeTrial&, int tick)>& meddle) {
    NativeTrial trial;
    sit(trial.match, 2, trial.match.token(1));
    for (int tick = 0; tick < 60; ++tick) {
        if (tick % 10 == 5) trial.client.order(royale::Commands::pack(royale::Head{0, tick * 999}));
        if (tick == 20) trial.match.say(2, input_of(run_east));
        meddle(trial, tick);
        trial.tick();
    }
    CHECK(trial.match.played.size() == 7);
    return snapshot_of(trial.match.room.runner().match());
}

}  // namespace

TEST_CASE("each queue has the scenario's seats, and entrants get names that differ") {
    const GamePtr game = testing::game_from(
        R"({"team_size": 3, "agents": [{"name": "red", "count": 4}, {"count": 8}]})");
    const ServedScenario served = serve_scenario(game, "maps/trial.json", {});
    CHECK((served.offering == Offering{"trial",
                                       {{"solo", std::vector(12, 1)},
                                        {"duo", std::vector(6, 2)},
                                        {"trio", std::vector(4, 3)},
                                        {"squad", std::vector(3, 4)}},
                                       "trio"}));
    const MatchPlan plan{"x", "trio", {{"Ada", true, 2}, {"Ada", false, 0}, {"bot-5", true, 2}}};
    const GamePtr match = game_of_match(served.usual(), plan);
    CHECK(match->level == game->level);
    CHECK(match->scenario.schema.labels.at("agent") ==
          std::vector<std::string>{"Ada (2)", "red-2", "red-3", "red-4", "bot-4", "bot-5", "Ada",
                                   "bot-5 (2)", "bot-8", "bot-9", "bot-10", "bot-11"});
    CHECK(match->resolved["bots"]["external"] ==
          Json::parse(R"json({"human": ["Ada", "bot-5 (2)"], "remote": ["Ada (2)"]})json"));
}

TEST_CASE("a JSON player walks at its speed, and is told neither the seed nor of the hidden") {
    ServedMatch match(yard_scenario(), 1);
    CHECK(match.hello(1, match.token(0))["walking"]["run"] == 5);
    CHECK_FALSE(match.room.may_begin(match.now.steady));
    match.say(1, {{"type", "input"}});
    CHECK(match.room.may_begin(match.now.steady));
    match.tick();
    Json input = input_of(run_east);
    input["frame"] = 41;
    match.say(1, input);
    match.tick(20);
    const Json picture = merged_state(match, 1);
    CHECK(picture["self"]["position"] == Json{20, 5});
    CHECK(picture["played"] == 41);
    CHECK(picture["standing"]["alive"] == 3);
    REQUIRE(picture["players"].size() == 1);
    CHECK(picture["players"][0]["position"] == Json{35, 5, 0});
    CHECK(match.wires.all(1, "state").size() == 21);
    CHECK_FALSE(match.wires.last(1, "state").contains("kit"));
    for (const std::string& text : match.wires.texts(1)) {
        CHECK(text.find("seed") == std::string::npos);
        CHECK(text.find("987654321") == std::string::npos);
        if (text.starts_with(R"({"type":"state")")) CHECK(text.find("hidden") == std::string::npos);
    }
}

TEST_CASE("a fight gives hits, news, a death cam, a place and a result, and no suspicion") {
    ServedMatch match(yard_scenario(), 3);
    for (const int seat : {0, 1, 2}) sit(match, seat + 1, match.token(seat));
    match.tick(10);
    duel(match);
    const std::vector<Json> given = listed(match, 1, "events", "hit");
    const std::vector<Json> taken = listed(match, 2, "events", "hit");
    REQUIRE(given.size() >= 2);
    REQUIRE(taken.size() == given.size());
    CHECK_FALSE(given[0].contains("health"));
    CHECK(taken[0]["health"].get<double>() == near(100 - given[0]["damage"].get<double>(), 1e-6));
    CHECK_FALSE(listed(match, 2, "events", "shoot").empty());
    CHECK(listed(match, 3, "events", "shoot").empty());
    CHECK(listed(match, 3, "events", "hit").empty());
    CHECK(listed(match, 3, "news", "kill").at(0)["by"] == "p0");
    CHECK(match.wires.last(2, "death_cam")["frames"][0]["killer"] == Json{15, 5});
    CHECK(match.wires.last(2, "out")["place"] == 3);
    CHECK((match.room.suspicions(0) == net::Suspicions{}));
    CHECK(match.room.take_figures().metrics.inputs_rejected == 0);

    match.say(2, {{"type", "spectate"}, {"agent", "p2"}});
    match.tick(2);
    CHECK(merged_state(match, 2)["subject"] == "p2");
    CHECK(merged_state(match, 2)["self"].is_null());

    match.say(1, {{"type", "leave"}});
    match.say(2, {{"type", "skip"}});
    match.say(3, {{"type", "skip"}});
    CHECK_FALSE(match.room.is_deserted(match.now.steady));
    match.wires.hang_up(match.seats, 3);
    CHECK_FALSE(match.room.is_deserted(match.now.steady + 59 * net::second));
    CHECK(match.room.is_deserted(match.now.steady + 61 * net::second));
    match.room.play_out({});
    const Json result = result_json(match.room.game(), match.room.world());
    CHECK(result["players"][0]["kills"] == 1);
    CHECK(result["players"][2]["name"] == "p1");
    match.seats.close_match(match.plan.id, to_line(result));
    CHECK(match.wires.last(2, "result") == result);
    match.wires.say(match.seats, 9,
                    {{"type", "hello"}, {"protocol", 1}, {"token", match.token(2)}});
    CHECK(match.wires.last(9, "result") == result);
}

TEST_CASE("spectators and the dead lag by the delay, but one hears of one's own death at once") {
    ServedMatch match(yard_scenario(), 2, {{.spectator_delay = seconds(10)}});
    sit(match, 1, match.token(0));
    sit(match, 2, match.token(1));
    sit(match, 3, match.token(77, true));
    match.tick(210);
    match.say(3, input_of(run_east));
    duel(match);
    CHECK(match.wires.last(3, "match")["agent"].is_null());
    const Tick tick = match.room.world().tick();
    CHECK(merged_state(match, 1)["tick"] == tick);
    CHECK(merged_state(match, 2)["tick"] == tick - 200);
    CHECK(merged_state(match, 3)["tick"] == tick - 200);
    CHECK(listed(match, 2, "news", "kill").size() == 1);
    CHECK(listed(match, 3, "news", "kill").empty());
    CHECK(match.room.world().position(0) == testing::at(15, 5));
}

TEST_CASE("a reload returns to the seat with a whole state, and uses up the older token") {
    ServedMatch match(yard_scenario(), 2);
    const std::string first = match.token(0);
    sit(match, 1, first);
    match.tick(2);
    match.say(1, input_of(run_east));
    match.tick(20);
    match.wires.hang_up(match.seats, 1);
    match.tick(20);

    CHECK(match.hello(2, first).is_null());
    CHECK(match.wires.last(2, "error")["code"] == "token");
    match.now.unix_seconds += 100;
    sit(match, 3, match.wires.last(1, "match")["token"]);
    match.tick();
    CHECK(match.wires.last(3, "state")["self"]["position"] == Json{20, 5});
    CHECK(match.wires.last(3, "state").contains("kit"));

    sit(match, 4, match.wires.last(3, "match")["token"]);
    CHECK(match.wires.last(3, "error")["code"] == "replaced");
    match.wires.hang_up(match.seats, 3);
    match.tick();
    CHECK(match.wires.last(4, "state")["subject"] == "p0");
}

TEST_CASE("a player whose match is stopped is told so, with a code that ends its reconnecting") {
    ServedMatch match(yard_scenario(), 1);
    sit(match, 1, match.token(0));
    match.seats.close_match(match.plan.id, "");
    CHECK(match.wires.last(1, "error")["code"] == "token");
    CHECK(match.wires.last(1, "error")["message"] == "The match was stopped.");
    CHECK(match.wires.is_closed(1));
}

TEST_CASE("a player whose link stalls is halted, and a slow one's shots are rewound further") {
    ServedMatch match(yard_scenario(), 1);
    sit(match, 1, match.token(0));
    for (int tick = 1; tick <= 30; ++tick) {
        match.tick();
        Json input = input_of(tick == 29 ? shoot_east : tick == 30 ? run_east : "[]");
        input["seen"] = std::max(1, tick - 3);
        input["view"] = tick - 5;
        match.say(1, input);
    }
    CHECK(royale::Commands::as<royale::Fire>(match.played.at(0))->view_delay == 5 * 256);
    match.tick(100);
    CHECK(match.room.world().position(0) == testing::at(25, 5));
}

TEST_CASE("forged, replayed, expired, oversized and flooding messages change nothing") {
    const Snapshot undisturbed = play_while([](NativeTrial&, int) {});
    Random random{4};
    ConnectionId stranger = 100;
    const Snapshot disturbed = play_while([&](NativeTrial& trial, int tick) {
        ServedMatch& match = trial.match;
        for (const Bytes& packet : trial.overheard) {
            Bytes changed = packet;
            changed[random.below(changed.size())] ^= 1;
            Bytes longer = packet;
            longer.resize(2000);
            for (const Bytes& sent : {packet, changed, longer}) {
                match.seats.receive_packet(trial.address, sent);
                match.seats.receive_packet({{2}}, sent);
            }
        }
        if (tick < 5) return;
        const SeatToken own{match.plan.id, false, 1, 0, match.now.unix_seconds};
        SeatToken expired = own;
        expired.generation = 5;
        expired.expires -= 1;
        std::string borrowed = match.token(77, true);
        borrowed.replace(borrowed.find("watch.77"), 8, "play.1");
        for (const std::string& token :
             {write_token(own, random_key()), write_token(expired, match.key), borrowed,
              match.token(0), match.token(1), match.token(2)}) {
            CHECK(match.hello(++stranger, token).is_null());
            match.say(stranger, input_of(shoot_east));
        }
        match.say(
            2, input_of(R"([{"kind": "jump"}, {"kind": "halt", "agent": "p0", "gait": "run"}])"));
    });
    CHECK((disturbed == undisturbed));
}

TEST_CASE("a client that floods its own link loses it") {
    NativeTrial trial;
    for (int tick = 0; tick < 5; ++tick) trial.tick();
    for (int i = 0; i < 700; ++i)
        trial.match.seats.receive_packet(trial.address, trial.channel.seal(PacketKind::data, {}));
    CHECK(trial.match.wires.last(1, "error")["code"] == "limit");
    CHECK(trial.match.seats.packets_rejected() >= 100);
}

TEST_CASE("at 150 ms and 5% loss, a client that is cut off for 10 s is live again within 3 s") {
    constexpr net::Outage outage{4 * net::second, 14 * net::second};
    NativeTrial trial(
        {.round_trip = 150 * net::millisecond, .loss = percent(5), .outages = {outage}});
    while (trial.match.now.steady < outage.start) trial.tick();
    CHECK(trial.client.live());
    while (trial.match.now.steady < outage.end) trial.tick();
    CHECK_FALSE(trial.client.live());
    if (GENERATE(false, true)) trial.address = {{3}};
    while (trial.match.now.steady < outage.end + 3 * net::second) trial.tick();
    CHECK(trial.client.live());
    CHECK(trial.client.last_update() > outage.end);
    CHECK(trial.metrics.desyncs == 0);
    const net::NetMetrics audit = trial.match.room.take_figures().metrics;
    CHECK(audit.positions_checked > 0);
    CHECK(audit.leaks + audit.desyncs == 0);
}
