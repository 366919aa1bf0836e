#include "modes/royale/perception/sight.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// Thrown level at 14 m/s from 1.6 m, it is in the air for 4/7 s and lands 8 m east: at (18, 10).
Trial after_throw(const std::string& throwable, const std::string& others,
                  const std::string& rest = "") {
    Trial trial(fmt::format(
        R"({{"throwables": {{"it": {{"speed": 14, {}}}}}, "armour": {{"vest": {{"reduction": 0.4}}}},
        "agents": [{{"position": [10, 10], "loadout": {{"it": 1}}}}, {}], {}}})",
        throwable, others, rest));
    trial.order(Throw{0, trial.kind("it"), 0, 0, one});
    return trial;
}

}  // namespace

TEST_CASE("a throw follows the parabola") {
    Trial trial(
        R"({"throwables": {"it": {"speed": 20}}, "loadout": {"it": 1}, "agents": [{"position": [10, 10]}]})");
    trial.order(Throw{0, 0, 0, full_turn / 8, one});
    trial.wait(5);
    const double each_way = 20 / std::sqrt(2);
    const double flight = (each_way + std::sqrt(each_way * each_way + 2 * 9.8 * 1.6)) / 9.8;
    CHECK(real(trial.all<Exploded>().at(0).position.x) == near(10 + each_way * flight, 0.1));
    CHECK(trial.times_of<Exploded>()[0] == near(flight, 0.06));
}

TEST_CASE("fragments fall off with distance, are softened by a vest and stopped by a wall") {
    std::string rows;
    for (int row = 0; row < 10; ++row)
        rows += row == 6 ? R"("......#######..",)" : R"("...............",)";
    Trial trial = after_throw(
        R"("fuse": 3, "radius": 7, "damage": 140)",
        R"({"position": [18, 5]}, {"position": [23, 10], "loadout": {"vest": 1}}, {"position": [18, 15]})",
        R"("map": {"cell_size": 2, "rows": [)" + rows + "]}");
    trial.wait(4);
    CHECK(trial.times_of<Exploded>().at(0) == near(3.05, 0.001));
    CHECK(trial.health(0) == 100);
    CHECK(trial.health(1) == near(100 - 40, 0.1));
    CHECK(trial.health(2) == near(100 - 40 * 0.6, 1));
    CHECK(trial.health(3) == 100);
}

TEST_CASE("a grenade drops at the foot of a wall") {
    Trial trial = after_throw(R"("fuse": 2)", R"({"position": [1, 1]})",
                              R"("map": {"cell_size": 7, "rows": ["..#.", "..#."]})");
    trial.wait(3);
    CHECK(real(trial.all<Exploded>().at(0).position.x) == near(13.8, 0.01));
}

TEST_CASE("smoke hides for its duration") {
    Trial trial = after_throw(R"("effect": "smoke", "radius": 4, "duration": 10)",
                              R"({"position": [40, 10]}, {"position": [10, 40]})");
    CHECK(look_around(trial.world(), 0).count == 2);
    trial.wait(10);
    CHECK(look_around(trial.world(), 0).count == 1);
    CHECK(look_around(trial.world(), 0).seen[0].id == 2);
    trial.wait(1);
    CHECK(look_around(trial.world(), 0).count == 2);
}

TEST_CASE("fire burns those in it, for as long as it lasts") {
    Trial trial = after_throw(
        R"("effect": "fire", "radius": 3, "damage": 7, "duration": 10)",
        R"({"position": [19, 10]}, {"position": [22, 10]}, {"position": [17, 10], "health": 35})");
    trial.wait(15);
    CHECK(trial.health(1) == 30);
    CHECK(trial.health(2) == 100);
    CHECK(trial.all<Killed>().at(0).cause == Cause::fire);
    CHECK(trial.agent(0).kills == 1);
}
