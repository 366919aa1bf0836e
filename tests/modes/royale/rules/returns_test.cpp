#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// Agents 0 and 1 are a team, and agent 2 is an enemy. A bullet kills agent 0 at once, and the other
// bullets are as given.
std::string team_with(std::string_view redeploy, std::string_view bullets = "",
                      std::string_view enemy = "190, 190") {
    return fmt::format(R"({{"redeploy": {}, "agents": [{{"team": "a", "position": [10, 10]}},
        {{"team": "a", "position": [10, 30]}}, {{"position": [{}]}}],
        "bullets": [{{"position": [9, 10], "velocity": [100, 0], "damage": 100}}, {}]}})",
                       redeploy, enemy, bullets);
}

std::string shot_at_mate(double time, int damage = 100) {
    return fmt::format(R"({{"time": {}, "position": [9, 30], "velocity": [100, 0], "damage": {}}})",
                       time, damage);
}

constexpr std::string_view one_beacon =
    R"({"delay": 3, "beacons": {"positions": [[11, 30], [100, 30]], "time": 5, "uses": 1}})";

}  // namespace

TEST_CASE("with needs_mate, a wiped team loses the returns that it waited for") {
    const bool needs_mate = GENERATE(false, true);
    Trial trial(team_with(fmt::format(R"({{"delay": 10, "needs_mate": {}}})", needs_mate),
                          shot_at_mate(4)));
    trial.wait(20);
    CHECK(trial.all<Redeployed>().size() == (needs_mate ? 0U : 2U));
    CHECK(trial.match().over() == needs_mate);
    if (needs_mate) CHECK(trial.seconds(trial.match().tick()) == 4.05);
}

TEST_CASE("with needs_mate, one returns to a mate who lives, and near it with near_mate") {
    for (Seed seed = 1; seed <= 20; ++seed) {
        Trial trial(team_with(R"({"delay": 1, "needs_mate": true, "near_mate": true})"), seed);
        trial.wait(2);
        REQUIRE(trial.times_of<Redeployed>() == std::vector<double>{1.05});
        CHECK(within(trial.position(0), trial.position(1), metres(60)));
    }
}

TEST_CASE("a player returns no more often than it has lives") {
    const int lives = GENERATE(0, 1, 3);
    // The zone leaves no safe ground, and kills in one second.
    Trial trial(fmt::format(
        R"({{"redeploy": {{"delay": 1, "lives": {}, "until_phase": 9}}, "agents": [{{}}],
        "circles": {{"start": {{"radius": 0}}, "phases": [{{"wait": 999, "radius": 0, "dps": 100}}]}}}})",
        lives));
    trial.wait(60);
    CHECK(std::ssize(trial.all<Redeployed>()) == lives);
    CHECK(std::ssize(trial.all<Killed>()) == lives + 1);
    CHECK(trial.seconds(trial.match().tick()) == 1 + 2 * lives);
}

TEST_CASE("with beacons the dead wait until a mate has called them, and return beside the beacon") {
    Trial trial(team_with(one_beacon));
    trial.wait(30);
    REQUIRE(trial.agent(0).awaits_beacon == 1);
    trial.order(Call{1, 0});
    trial.wait(10);
    CHECK(trial.times_of<BeaconUsed>() == std::vector<double>{35});
    CHECK(trial.times_of<Redeployed>() == std::vector<double>{38});
    CHECK(within(trial.position(0), at(11, 30), metres(4)));
    CHECK(trial.health(0) == 100);
    CHECK(trial.world().beacons[0].spent == 1);
    CHECK(trial.world().beacons[1].spent == 0);
}

TEST_CASE("a call fails from afar, at no beacon, after a hit or a step, and for an enemy") {
    const int how = GENERATE(0, 1, 2, 3, 4);
    Trial trial(team_with(one_beacon, how == 0 ? shot_at_mate(4, 1) : "", "12, 30"));
    trial.wait(1);
    trial.order(Call{how == 1 ? 2 : 1, how == 2 ? 1 : how == 3 ? 2 : 0});
    trial.wait(4);
    if (how == 4) trial.order(Move{1, at(10, 30.1)});
    trial.wait(20);
    CHECK(trial.all<BeaconUsed>().empty());
    CHECK(trial.agent(0).status == Status::dead);
}

TEST_CASE("a spent beacon calls nobody") {
    Trial trial(team_with(one_beacon, R"({"time": 20, "position": [11, 24], "velocity": [0, 1],
                                          "radius": 12, "damage": 100})"));
    trial.wait(1);
    trial.order(Call{1, 0});
    trial.wait(10);
    trial.order(Move{1, at(10, 60)});
    trial.wait(10);
    REQUIRE(trial.all<Killed>().size() == 2);
    trial.order(Move{1, at(10, 30)});
    trial.wait(10);
    trial.order(Call{1, 0});
    trial.wait(10);
    CHECK(trial.all<BeaconUsed>().size() == 1);
    CHECK(trial.agent(0).awaits_beacon == 1);
}

TEST_CASE("a bot walks to the nearest beacon for its mate") {
    Trial trial(
        team_with(R"({"delay": 1, "beacons": {"positions": [[10, 190], [100, 30]], "time": 5}})"));
    trial.let_bots_play(30);
    REQUIRE(trial.all<BeaconUsed>().size() == 1);
    CHECK(trial.all<BeaconUsed>()[0].beacon == 1);
    CHECK(trial.times_of<BeaconUsed>()[0] == near(90 / 4.5 + 5, 1));
    CHECK(trial.agent(0).returns == 1);
}

TEST_CASE("beacons stand in the named places unless they are given positions") {
    const Trial trial(R"({"redeploy": {"beacons": {}}, "agents": [{}], "places": [
        {"name": "a", "center": [20, 30], "radius": 9}, {"name": "off", "center": [900, 30], "radius": 9}]})");
    REQUIRE(trial.world().beacons.size() == 1);
    CHECK(trial.world().beacons[0].position == at(20, 30));
    CHECK_THROWS_WITH(game_from(R"({"redeploy": {"beacons": {}}, "agents": [{}]})"),
                      mentions("redeploy.beacons: found no positions"));
}
