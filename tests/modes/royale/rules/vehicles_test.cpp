#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// Agent 0 drives a car that stands at (100, 100), facing east. Plain ground allows 80% of 25 m/s.
Trial at_the_wheel(const std::string& car, const std::string& others = "",
                   const std::string& rest = R"("map": {"size": [2000, 2000]})") {
    Trial trial(fmt::format(
        R"({{"vehicles": {{"types": {{"car": {{"top_speed": 25, "acceleration": 4, "radius": 1, {}}}}},
        "placed": [{{"type": "car", "position": [100, 100]}}]}}, "agents": [{{"team": "a", "position": [100, 98]}}, {}], {}}})",
        car, others, rest));
    trial.order(Mount{0, 0});
    trial.step();
    return trial;
}

Vehicle car_of(const Trial& trial) {
    return trial.world().vehicles[0];
}

}  // namespace

TEST_CASE("a car accelerates to its top speed, and rolls to a stop when the tank is dry") {
    Trial trial = at_the_wheel(R"("fuel": 250, "grip": 8)");
    trial.order(Drive{0, at(1900, 100), metres(99)});
    trial.wait(10);
    CHECK(real(car_of(trial).speed) == 20);
    CHECK(real(trial.position(0).x) == near(100 + 50 + 5 * 20, 0.6));
    trial.wait(20);
    CHECK(real(trial.position(0).x) == near(100 + 250 + 20 * 20 / 16.0, 1.1));
}

TEST_CASE("a slow U-turn is two turning radii wide") {
    Trial trial = at_the_wheel(R"("turning_radius": 6)");
    trial.order(Drive{0, at(-20000, 113), metres(2)});
    Length east = 0;
    for (int tick = 0; tick < 240; ++tick) {
        trial.step();
        east = std::max(east, trial.position(0).x);
    }
    CHECK(real(east) == near(106, 0.1));
    CHECK(real(trial.position(0).y) == near(112, 0.1));
}

TEST_CASE("at speed, grip limits the turn to grip over speed radians a second") {
    Trial trial = at_the_wheel(R"("grip": 2)");
    trial.order(Drive{0, at(1900, 100), metres(20)});
    trial.wait(6);
    trial.order(Drive{0, at(1900, 500), metres(20)});
    trial.wait(1);
    CHECK(real(to_degrees(car_of(trial).heading)) == near(2.0 / 20 * 57.296, 0.05));
}

TEST_CASE("a crash costs the car and its rider by the speed lost beyond the safe one") {
    Trial trial =
        at_the_wheel("", "", R"("map": {"cell_size": 100, "rows": ["...#", "...#", "...#"]})");
    trial.order(Drive{0, at(390, 100), metres(20), metres(20)});
    trial.wait(20);
    CHECK(real(trial.position(0).x) == near(299, 0.01));
    CHECK(real(car_of(trial).durability) == near(1000 - 11 * 20, 0.5));
    CHECK(trial.health(0) == near(100 - 11 * 3, 0.1));
}

TEST_CASE("a car runs over an enemy, once") {
    Trial trial = at_the_wheel("", R"({"position": [300, 100.5], "health": 500})");
    trial.order(Drive{0, at(1900, 100), metres(20)});
    trial.wait(20);
    CHECK(trial.health(1) == 500 - 11 * 15);
    CHECK(trial.all<VehicleHit>().at(0).victim == 1);
}

TEST_CASE("seats are for mates while they last, and one gets out beside the car") {
    Trial trial = at_the_wheel(
        R"("seats": 2)",
        R"({"position": [99, 100]}, {"team": "a", "count": 2, "position": [101, 100]})");
    for (AgentId id = 1; id <= 3; ++id) trial.order(Mount{id, 0});
    trial.step();
    CHECK(trial.agent(1).status == Status::standing);
    CHECK(trial.all<Boarded>().size() == 2);
    trial.order(Jump{0});
    trial.step();
    CHECK(real(distance(trial.position(0), at(100, 98.4))) == near(0, 0.001));
}

TEST_CASE("bullets destroy a car, which throws its rider out and explodes") {
    Trial trial = at_the_wheel(
        R"("durability": 100)", "",
        R"("bullets": [{"position": [90, 100], "velocity": [900, 0], "damage": 60, "time": 1},
        {"position": [90, 100], "velocity": [900, 0], "damage": 60, "time": 2}])");
    trial.wait(1.5);
    CHECK(real(car_of(trial).durability) == 40);
    CHECK(trial.health(0) == 100);
    trial.wait(1);
    CHECK(trial.all<Hit>().at(0).cause == Cause::explosion);
    CHECK(real(trial.all<Hit>()[0].damage) == near(150 * (1 - 1.6 / 7), 0.05));
}

TEST_CASE("the zone wears a car down") {
    Trial trial = at_the_wheel(
        "", "",
        R"("circles": {"start": {"center": [9, 9], "radius": 5}, "phases": [{"ratio": 1, "dps": 2}]})");
    trial.wait(30);
    CHECK(real(car_of(trial).durability) == 940);
}

TEST_CASE("a boat keeps to the water, and lets nobody out far from land") {
    Trial trial(
        R"({"map": {"cell_size": 50, "rows": [".~~~.."]}, "agents": [{"position": [49, 25]}],
        "vehicles": {"types": {"boat": {"medium": "water", "radius": 1}}, "placed": [{"type": "boat", "position": [52, 25]}]}})");
    trial.order(Mount{0, 0});
    trial.step();
    trial.order(Drive{0, at(290, 25), metres(8)});
    trial.wait(10);
    trial.order(Jump{0});
    trial.wait(20);
    CHECK(real(trial.position(0).x) == near(199, 0.01));
    trial.order(Jump{0});
    trial.step();
    CHECK(trial.agent(0).status == Status::standing);
    CHECK(trial.position(0).x > metres(200));
}
