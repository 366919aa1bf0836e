#include "play/games.hpp"
#include "support/files.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

Trial played_case(const std::string& name) {
    Trial trial(load_game(source_path("tests/cases/" + name + ".json").string()), 1);
    trial.let_bots_play();
    return trial;
}

void check_death(const Trial& trial, AgentId id, double time, Cause cause) {
    CHECK(trial.seconds(trial.agent(id).death_tick) == near(time, 0.1));
    CHECK(trial.agent(id).death_cause == cause);
}

}  // namespace

TEST_CASE("ramped zone damage kills when 2t + t^2/4 reaches 100") {
    const Trial trial = played_case("zone-ramp");
    check_death(trial, 0, 16.40, Cause::zone);
    CHECK(trial.match().progress().winner == 1);
}

TEST_CASE("a body over the edge loses 0.4 a second and dies at exactly 250 s, at any tick rate") {
    const int rate = GENERATE(7, 20, 30, 64);
    const std::vector<std::string> overrides{fmt::format("tick_rate={}", rate)};
    Trial trial(load_game(source_path("tests/cases/zone-slow.json").string(), overrides), 1);
    trial.let_bots_play();
    CHECK(trial.agent(0).death_tick == 250 * rate);
    CHECK(trial.health(1) == 100);
}

TEST_CASE("the moving edge overtakes a standing agent") {
    check_death(played_case("zone-sweep"), 0, 53.17, Cause::zone);
}

TEST_CASE("a bullet of 45 m a tick stops in the nearest body") {
    const Trial trial = played_case("fast-bullet");
    check_death(trial, 2, 1.56, Cause::gun);
    CHECK(trial.health(0) == 100);
    CHECK(trial.health(1) == 100);
    CHECK(trial.match().progress().outcome == Outcome::timeout);
}

TEST_CASE("two who die in one tick draw") {
    const Trial trial = played_case("trade");
    CHECK(trial.match().progress().outcome == Outcome::draw);
    CHECK(trial.agent(0).death_tick == trial.agent(1).death_tick);
}

TEST_CASE("a lone runner outlives three circles, and plays on until the time is up") {
    const Trial trial = played_case("three-circles");
    CHECK(trial.match().summary(0).alive());
    CHECK(trial.match().tick() == 3000);
    CHECK(within(trial.position(0), at(110, 108), metres(12)));
}
