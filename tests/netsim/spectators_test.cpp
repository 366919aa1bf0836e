#include "support/net_trial.hpp"

using namespace ringfall;
using namespace ringfall::net;
using testing::NetTrial;
using testing::real;

namespace {

// Agent 2 is shot at 2 s, and its mate 3 at 20 s. Agents 0 and 1 are far from them and each other.
constexpr std::string_view two_deaths = R"({"map": {"size": [3000, 200]}, "death_cam": {},
    "agents": [{"position": [1000, 50], "speed": 2,
                "bot": {"name": "waypoints", "points": [[1500, 50]]}},
               {"position": [2900, 50], "bot": "idle"},
               {"position": [50, 50], "team": "a", "bot": "idle"},
               {"position": [50, 150], "team": "a", "bot": "idle"}],
    "bullets": [{"time": 2, "position": [40, 50], "velocity": [900, 0], "damage": 200},
                {"time": 20, "position": [40, 150], "velocity": [900, 0], "damage": 200}]})";

}  // namespace

TEST_CASE("the dead watch their mates first, and only their subject's area") {
    NetTrial trial(two_deaths);
    Client& client = trial.room.client(2);
    trial.play(3);
    client.spectate(1);
    trial.play(3);
    CHECK(client.subject() == 3);
    CHECK(trial.players_known_to(2) == std::vector{3});
    CHECK_FALSE(client.self());

    trial.play(15);
    CHECK(client.subject() == 1);
    CHECK(trial.players_known_to(2) == std::vector{1});
    CHECK(client.news().size() == 2);
    CHECK(trial.metrics.leaks == 0);
}

TEST_CASE("one who will redeploy may not watch enemies, and plays again") {
    NetTrial trial(R"({"redeploy": {"delay": 5},
        "agents": [{"position": [50, 50], "bot": "random"}, {"position": [9, 9], "bot": "idle"}],
        "bullets": [{"time": 0, "position": [40, 50], "velocity": [900, 0], "damage": 200}]})");
    trial.play(3);
    CHECK(trial.room.client(0).subject() == none);
    CHECK(trial.players_known_to(0).empty());
    trial.play(3);
    CHECK(trial.world().agents[0].moving == 1);
}

TEST_CASE("a delayed spectator gets the match, and its news, as they were") {
    NetTrial trial(two_deaths, {.config = {.spectator_delay = seconds(10)}, .spectators = 1});
    const Client& onlooker = trial.room.client(4);
    trial.play(11);
    CHECK(onlooker.news().empty());
    trial.play(14);
    CHECK(onlooker.news().size() == 1);
    CHECK(trial.room.client(0).news().size() == 2);
    REQUIRE(onlooker.subject() == 0);
    const Vec2 shown = unpack_point(onlooker.snapshot().find<Player>(0)->place);
    CHECK(real(trial.world().position(0).x - shown.x) == near(2 * 10.1, 0.25));
    CHECK(trial.metrics.leaks + trial.metrics.desyncs == 0);
}

TEST_CASE("a death cam shows where the killer was, even after the match's last kill") {
    NetTrial trial(R"({"death_cam": {"duration": 3},
        "weapons": {"gun": {"damage": 4}}, "loadout": {"gun": 1},
        "agents": [{"position": [50, 50]}, {"position": [70, 50], "bot": "idle"}]})",
                   {.conditions = {.loss = percent(10)}});
    std::vector<Vec2> trail;
    while (trial.room.open()) {
        trial.room.tick(
            [&](const Match& match, auto) { trail.push_back(match.summary(0).position); });
    }
    REQUIRE(trial.world().agents[1].death_cause == Cause::gun);
    const std::span<const CamFrame> clip = trial.room.client(1).death_cam();
    REQUIRE(clip.size() == 31);
    for (const CamFrame& frame : clip.first(30)) {
        CHECK(frame.killer_id == 0);
        CHECK(within(unpack_point(frame.killer), trail[frame.tick], centimetres(1)));
    }
    CHECK(clip.back().tick == trial.world().agents[1].death_tick);
    CHECK(trial.metrics.death_cams_served == 1);
    CHECK(trial.room.client(0).death_cam().empty());
}

TEST_CASE("one whose team is out watches the killer") {
    NetTrial trial(R"({"map": {"size": [3000, 200]}, "weapons": {"gun": {"damage": 200}},
        "agents": [{"position": [2900, 50], "bot": "idle"}, {"position": [50, 50], "bot": "idle"},
                   {"position": [55, 50], "loadout": {"gun": 1}}]})");
    trial.play(10);
    REQUIRE_FALSE(trial.world().alive(1));
    CHECK(trial.room.client(1).subject() == 2);
}
