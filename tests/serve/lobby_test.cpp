#include "core/random.hpp"
#include "serve/lobby/fleet.hpp"
#include "serve/lobby/teams.hpp"
#include "support/catch.hpp"
#include "support/served_match.hpp"

using namespace ringfall;
using namespace ringfall::serve;

namespace {

const Offering eight_seats{
    "test", {{"solo", std::vector(8, 1)}, {"duo", std::vector(4, 2)}, {"squad", {4, 4}}}, "solo"};

struct LobbyTrial {
    explicit LobbyTrial(int needed = 1)
        : lobby(
              wires, {5 * net::second, needed}, key, [this] { return now; },
              [this](Lobby::ServerId id, const MatchPlan& plan) { asked.emplace_back(id, plan); }) {
        lobby.offer(eight_seats);
        lobby.update_server(1, {"http://one", 1});
    }

    void say(ConnectionId who, const Json& message) { wires.say(lobby, who, message); }
    void enter(ConnectionId who, const std::string& name, const Json& session = {}) {
        say(who, {{"type", "hello"}, {"protocol", 1}, {"name", name}, {"session", session}});
    }
    void ready(ConnectionId who) { say(who, {{"type", "ready"}, {"ready", true}}); }
    void join(ConnectionId who, ConnectionId host) {
        say(who, {{"type", "join"}, {"code", party(host)["code"]}});
    }
    Json party(ConnectionId who) { return wires.last(who, "lobby")["party"]; }

    void wait(int seconds) {
        lobby.tick();
        for (; seconds > 0; --seconds) {
            now.steady += net::second;
            lobby.tick();
        }
    }
    void open_last(const char* url) {
        lobby.update_server(asked.back().first, {url, 0, {{asked.back().second.id, "solo"}}});
    }

    Now now{0, 1'800'000'000};
    SecretKey key = random_key();
    testing::FakeConnections wires;
    std::vector<std::pair<Lobby::ServerId, MatchPlan>> asked;
    Lobby lobby;
};

}  // namespace

TEST_CASE("a party is seated in one team when all are ready and the countdown has run") {
    LobbyTrial trial;
    trial.enter(1, " Ada ");
    trial.enter(2, "<b>Bob</b>");
    trial.enter(3, "Cy");
    trial.join(2, 1);
    CHECK(trial.party(1)["queue"] == "duo");
    trial.say(3, {{"type", "queue"}, {"queue", "duo"}});
    trial.ready(1);
    trial.wait(20);
    CHECK(trial.asked.empty());

    trial.ready(2);
    trial.wait(4);
    trial.ready(3);
    CHECK(trial.wires.last(3, "lobby")["queues"][1]["countdown"] == 1);
    CHECK(trial.asked.empty());
    trial.wait(1);
    REQUIRE(trial.asked.size() == 1);
    const MatchPlan plan = trial.asked[0].second;
    CHECK((plan.entrants ==
           std::vector<Entrant>{{"Ada", true, 0}, {"<b>Bob</b>", true, 0}, {"Cy", true, 1}}));
    CHECK((read_plan(json_of(plan), eight_seats) == plan));

    CHECK(trial.wires.last(1, "seat").is_null());
    trial.open_last("http://one");
    for (const int who : {1, 2, 3}) {
        const Json seat = trial.wires.last(who, "seat");
        CHECK(seat["server"] == "http://one");
        CHECK((read_token(seat["token"].get<std::string>(), trial.key, trial.now.unix_seconds) ==
               SeatToken{plan.id, false, who - 1, 0, trial.now.unix_seconds + 30}));
    }
    CHECK(trial.party(2)["members"][0]["ready"] == false);
}

TEST_CASE("a queue waits for the people that it needs, and starts at once when it is full") {
    LobbyTrial trial(3);
    for (int who = 1; who <= 9; ++who) trial.enter(who, "same");
    trial.ready(1);
    trial.ready(2);
    trial.wait(20);
    CHECK(trial.asked.empty());
    for (int who = 3; who <= 9; ++who) trial.ready(who);
    trial.wait(0);
    REQUIRE(trial.asked.size() == 1);
    trial.open_last("http://one");
    CHECK_FALSE(trial.wires.last(8, "seat").is_null());
    CHECK(trial.wires.last(9, "seat").is_null());
}

TEST_CASE("players go to another server when theirs dies or does not answer") {
    LobbyTrial trial;
    trial.enter(1, "Ada");
    trial.ready(1);
    trial.wait(5);
    REQUIRE(trial.asked.size() == 1);
    trial.lobby.update_server(2, {"http://two", 1});
    if (GENERATE(true, false)) trial.lobby.remove_server(1);
    for (int left = 5; left > 0 && trial.asked.size() == 1; --left) trial.wait(1);
    REQUIRE(trial.asked.size() == 2);
    CHECK(trial.asked[1].first == 2);
    trial.open_last("http://two");
    CHECK(trial.wires.all(1, "seat").size() == 1);
    CHECK(trial.wires.last(1, "seat")["server"] == "http://two");
}

TEST_CASE("a session returns to its party for two minutes") {
    LobbyTrial trial;
    trial.enter(1, "Ada");
    trial.enter(2, "Bob");
    trial.join(2, 1);
    const Json session = trial.wires.last(2, "welcome")["session"];
    trial.enter(3, "Bob", session);
    CHECK(trial.wires.last(2, "error")["code"] == "replaced");
    trial.wires.hang_up(trial.lobby, 2);
    CHECK(trial.party(3)["code"] == trial.party(1)["code"]);
    CHECK(trial.party(1)["members"][1]["connected"] == true);

    trial.wires.hang_up(trial.lobby, 3);
    trial.wait(119);
    CHECK(trial.party(1)["members"].size() == 2);
    trial.wait(2);
    CHECK(trial.party(1)["members"].size() == 1);
}

TEST_CASE("the lobby says what it cannot do, and closes only on a bad hello or guessing") {
    LobbyTrial trial;
    for (int who = 1; who <= 5; ++who) trial.enter(who, "Zoë 日本");
    for (int who = 2; who <= 5; ++who) trial.join(who, 1);
    CHECK(trial.wires.last(5, "error")["message"] == "That party is full.");
    trial.say(1, {{"type", "queue"}, {"queue", "duo"}});
    CHECK(trial.wires.last(1, "error")["message"] == "A party of 4 is too large for duo.");
    for (const char* bad :
         {"[]", "{", R"({"type": 3})", R"({"type": "ready", "ready": "yes"})",
          R"({"type": "watch", "match": "x"})", R"({"type": "name", "name": ""})",
          R"({"type": "name", "name": "a\u001b[2J"})", R"({"type": "name", "name": "a\u202eb"})",
          R"({"type": "name", "name": "1234567890123456789012345"})"})
        trial.wires.say_text(trial.lobby, 2, bad);
    CHECK(trial.wires.all(2, "error").size() == 9);
    CHECK_FALSE(trial.wires.is_closed(2));
    for (int guess = 0; guess < 11; ++guess) trial.say(2, {{"type", "join"}, {"code", "000000"}});
    CHECK(trial.wires.last(2, "error")["code"] == "limit");

    trial.say(6, {{"type", "hello"}, {"protocol", 2}, {"name", "Ada"}});
    trial.say(7, {{"type", "ready"}, {"ready", true}});
    CHECK(trial.wires.last(6, "error")["code"] == "protocol");
    CHECK(trial.wires.last(7, "error")["code"] == "hello");
    CHECK((trial.wires.is_closed(6) && trial.wires.is_closed(7)));
}

TEST_CASE("no team overflows, and no party waits while a team has room for it") {
    CHECK(place_parties(std::array{1, 1, 1, 4}, std::array{4, 4}) == std::vector{1, 1, 1, 0});
    Random random{3};
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<int> room(random.between(1, 6), 4);
        std::vector<int> parties(random.between(1, 9));
        for (int& size : parties) size = random.between(1, 4);
        const std::vector<int> teams = place_parties(parties, room);
        for (std::size_t i = 0; i < parties.size(); ++i) {
            if (teams[i] != none) room[teams[i]] -= parties[i];
        }
        REQUIRE(std::ranges::min(room) >= 0);
        for (std::size_t i = 0; i < parties.size(); ++i)
            REQUIRE((teams[i] != none || parties[i] > std::ranges::max(room)));
    }
}

TEST_CASE("a server joins a gateway only with a fresh proof of its key, and the same scenario") {
    LobbyTrial trial;
    trial.lobby.remove_server(1);
    Fleet fleet(trial.wires, trial.lobby, trial.key, [&] { return trial.now; }, [](const auto&) {});
    const auto joins = [&](ConnectionId id, const SecretKey& key, ConnectionId challenged,
                           const Offering& offering) {
        fleet.opened(id);
        const std::string challenge = trial.wires.last(challenged, "challenge")["challenge"];
        Json hello{{"type", "hello"}, {"protocol", 1}, {"proof", fleet_proof(key, challenge)}};
        hello.update(json_of(offering));
        hello.update(json_of(ServerStatus{"http://one", 1}));
        trial.wires.say(fleet, id, hello);
        return !trial.wires.is_closed(id);
    };
    CHECK_FALSE(joins(1, random_key(), 1, eight_seats));
    CHECK(joins(2, trial.key, 2, eight_seats));
    CHECK_FALSE(joins(3, trial.key, 2, eight_seats));
    CHECK_FALSE(joins(4, trial.key, 4, {"other", {{"solo", {1, 1}}}, "solo"}));
    CHECK(trial.lobby.servers().size() == 1);
    trial.now.steady += 11 * net::second;
    fleet.tick();
    CHECK(trial.lobby.servers().empty());
}
