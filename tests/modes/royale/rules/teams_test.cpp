#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// Agent 0 is shot down at once. Its mate stands beside it, and agent 2 is an enemy.
std::string fallen_mate(std::string_view more_bullets = "", std::string_view enemy = "99, 99") {
    return fmt::format(R"({{"knockdown": {{}}, "agents": [{{"team": "a", "position": [10, 10]}},
        {{"team": "a", "position": [10, 11]}}, {{"position": [{}]}}],
        "bullets": [{{"position": [9, 10], "velocity": [100, 0], "damage": 100}}, {}]}})",
                       enemy, more_bullets);
}

}  // namespace

TEST_CASE("the knocked down bleed out in 90 s") {
    Trial trial(fallen_mate());
    trial.wait(100);
    CHECK(trial.times_of<Killed>().at(0) - trial.times_of<KnockedDown>().at(0) == near(90, 0.001));
    CHECK(trial.agent(0).death_cause == Cause::bleed_out);
}

TEST_CASE("a revive takes 10 s, and a second knockdown bleeds out in 30") {
    Trial trial(
        fallen_mate(R"({"time": 20, "position": [9, 10], "velocity": [100, 0], "damage": 10})"));
    trial.wait(1);
    trial.order(Help{1, 0});
    trial.wait(11);
    CHECK(trial.times_of<Revived>() == std::vector<double>{11});
    CHECK(trial.health(0) == 10);
    trial.wait(60);
    CHECK(trial.times_of<Killed>().at(0) == near(50.05, 0.001));
}

TEST_CASE("a hit on the helper, a step, or an enemy's hand revives nobody") {
    const int how = GENERATE(0, 1, 2);
    Trial trial(fallen_mate(
        how == 0 ? R"({"time": 9, "position": [9, 11], "velocity": [100, 0], "damage": 1})" : "",
        "10, 9"));
    trial.wait(1);
    trial.order(Help{how == 2 ? 2 : 1, 0});
    trial.wait(8);
    if (how == 1) trial.order(Move{1, at(10, 11.1)});
    trial.wait(20);
    CHECK(trial.all<Revived>().empty());
}

TEST_CASE("a team is wiped when its last member falls") {
    Trial trial(
        fallen_mate(R"({"time": 5, "position": [9, 11], "velocity": [100, 0], "damage": 100})"));
    trial.wait(6);
    CHECK(trial.agent(1).death_cause == Cause::gun);
    CHECK(trial.agent(0).death_cause == Cause::bleed_out);
    CHECK(trial.agent(0).death_tick == trial.agent(1).death_tick);
    CHECK(trial.match().progress().winner == 1);
}

TEST_CASE("bullets pass through mates unless friendly fire is on, and such a kill is no credit") {
    const bool friendly = GENERATE(false, true);
    Trial trial(fmt::format(
        R"({{"friendly_fire": {}, "team_size": 2, "weapons": {{"gun": {{"damage": 100}}}}, "loadout": {{"gun": 1}},
        "agents": [{{"position": [10, 10]}}, {{"position": [20, 10]}}, {{"position": [30, 10]}}]}})",
        friendly));
    trial.shoot(0, 2, 1.2);
    trial.step();
    CHECK(trial.all<Killed>().at(0).victim == (friendly ? 1 : 2));
    CHECK(trial.agent(0).kills == (friendly ? 0 : 1));
}

TEST_CASE("a shield takes bullets but not the zone, and recharges after its delay") {
    Trial trial(
        R"({"shields": {"capacity": 50, "recharge": 10, "delay": 2}, "agents": [{"position": [10, 10]}],
        "circles": {"start": {"radius": 5}, "phases": [{"ratio": 1, "dps": 1}]},
        "bullets": [{"position": [9, 10], "velocity": [100, 0], "damage": 70}]})");
    trial.wait(5.05);
    CHECK(trial.health(0) == near(100 - 20 - 5.05, 1e-6));
    CHECK(real(trial.agent(0).shield_gap) == 50 - 3 * 10);
}

TEST_CASE("the dead redeploy until the given phase, and keep the match open meanwhile") {
    const int time = GENERATE(5, 15);
    Trial trial(fmt::format(
        R"({{"redeploy": {{"until_phase": 2, "delay": 20}}, "death_cam": {{"duration": 8}},
        "weapons": {{"gun": {{}}}}, "loadout": {{"gun": 1}}, "agents": [{{"position": [10, 10]}}, {{"position": [99, 99]}}],
        "circles": {{"phases": [{{"wait": 10, "shrink": 0, "ratio": 1}}, {{"ratio": 1}}]}},
        "bullets": [{{"time": {}, "position": [9, 10], "velocity": [100, 0], "damage": 100}}]}})",
        time));
    trial.wait(30);
    CHECK(trial.match().over() == (time == 15));
    CHECK(trial.all<DeathCamEnded>().size() == 1);
    if (time == 15) return;
    CHECK(trial.times_of<DeathCamEnded>()[0] == near(13.05, 0.001));
    CHECK(trial.times_of<Spawn>().back() == near(25.05, 0.001));
    CHECK(trial.match().summary(0).alive());
    CHECK(trial.count(0, "gun") == 1);
}

TEST_CASE("squads spawn together, on ground inside the zone") {
    const Trial trial(
        R"({"team_size": 8, "agents": [{"count": 20}], "circles": {"start": {"center": [50, 50], "radius": 30}, "phases": [{}]}})");
    CHECK(trial.world().scenario.teams.size() == 3);
    for (AgentId id = 0; id < 20; ++id) {
        CHECK(within(trial.position(id), trial.position(id / 8 * 8), metres(8)));
        CHECK(within(trial.position(id), at(50, 50), metres(34)));
    }
}
