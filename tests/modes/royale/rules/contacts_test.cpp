#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

double least_gap(const Trial& trial) {
    double least = 1e9;
    for (const AgentId a : trial.world().bodies.id) {
        for (const AgentId b : trial.world().bodies.id) {
            if (a < b)
                least = std::min(least, real(distance(trial.position(a), trial.position(b))));
        }
    }
    return least;
}

// The least distance between two bodies, over that time.
double least_gap_over(Trial& trial, int seconds, bool bots = false) {
    double least = 1e9;
    for (int tick = 0; tick < 20 * seconds; ++tick) {
        bots ? trial.let_bots_play(0.05) : trial.step();
        least = std::min(least, least_gap(trial));
    }
    return least;
}

std::string two_cars(std::string_view second, std::string_view agents) {
    return fmt::format(R"({{"map": {{"size": [600, 200]}}, "agents": {},
        "vehicles": {{"injury": 0, "types": {{"car": {{}}}}, "placed": [{{"type": "car", "position": [100, 100]}}, {}]}}}})",
                       agents, second);
}

}  // namespace

TEST_CASE("two who walk at each other pass, and neither gives more way") {
    Trial trial(R"({"agents": [{"position": [50, 50]}, {"position": [150, 50]}]})");
    trial.order(Move{0, at(150, 50)});
    trial.order(Move{1, at(50, 50)});
    for (int second = 0; second < 25; ++second) {
        CHECK(least_gap_over(trial, 1) > 0.78);
        CHECK(trial.position(0) + trial.position(1) == at(200, 100));
    }
    CHECK(trial.position(0) == at(150, 50));
}

TEST_CASE("a walker goes round one who stands, and stops beside one on its target") {
    Trial trial(
        R"({"agents": [{"position": [50, 50]}, {"position": [60, 50]}, {"position": [70, 50]}]})");
    trial.order(Move{0, at(70, 50)});
    CHECK(least_gap_over(trial, 8) > 0.78);
    CHECK(trial.position(1) == at(60, 50));
    CHECK(trial.agent(0).moving == 0);
    CHECK(real(distance(trial.position(0), trial.position(2))) == near(0.8, 0.1));
}

TEST_CASE("bodies at one point come apart, but not under the rules of 1.0") {
    const int revision = GENERATE(1, 2);
    Trial trial(fmt::format(
        R"({{"rules_revision": {}, "agents": [{{"count": 30, "position": [50, 50]}}]}})",
        revision));
    trial.wait(3);
    CHECK((least_gap(trial) > 0.77) == (revision == 2));
}

TEST_CASE("crowds pass a door of one metre both ways") {
    Json scenario{
        {"map",
         {{"cell_size", 1}, {"rows", std::vector<std::string>(21, "..........#..........")}}}};
    scenario["map"]["rows"][10] = ".....................";
    for (int i = 0; i < 24; ++i) {
        const int x = i % 2 == 0 ? 2 : 19;
        const int y = 4 + i / 2;
        scenario["agents"].push_back(
            {{"position", {x, y}},
             {"bot", {{"name", "waypoints"}, {"route", true}, {"points", {{21 - x, y}}}}}});
    }
    Trial trial(scenario.dump(), GENERATE(1, 2, 3));
    CHECK(least_gap_over(trial, 40, true) > 0.4);
    for (AgentId id = 0; id < 24; ++id) {
        CAPTURE(id);
        CHECK((trial.position(id).x > metres(11)) == (id % 2 == 0));
    }
}

TEST_CASE("one who stands in a doorway is shouldered out of it") {
    Trial trial(
        R"({"map": {"cell_size": 1, "rows": ["...#...", "...#...", ".......", "...#...", "...#..."]},
        "agents": [{"position": [1, 2.5]}, {"position": [3.5, 2.5]}]})");
    trial.order(Move{0, at(6.5, 2.5)});
    CHECK(least_gap_over(trial, 4) > 0.7);
    CHECK(trial.position(0).x > metres(5));
}

TEST_CASE("who gets through a door first does not depend on ids") {
    int firsts = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        Trial trial(
            R"({"map": {"cell_size": 1, "rows": ["...#...", "...#...", ".......", "...#...", "...#..."]},
            "agents": [{"position": [1, 1.5]}, {"position": [1, 3.5]}]})",
            seed);
        for (const AgentId id : {0, 1}) trial.order(Move{id, at(4.5, 2.5)});
        trial.wait(2);
        firsts += trial.position(0).x > trial.position(1).x ? 1 : 0;
    }
    CHECK(firsts == near(100, 25));
}

TEST_CASE("a walker goes round a parked vehicle") {
    Trial trial(
        two_cars(R"({"type": "car", "position": [500, 20]})", R"([{"position": [20, 100]}])"));
    trial.order(Move{0, at(110, 100)});
    for (int tick = 0; tick < 20 * 22; ++tick) {
        trial.step();
        REQUIRE_FALSE(within(trial.position(0), at(100, 100), fixed(1.58)));
    }
    CHECK(trial.position(0) == at(110, 100));
}

TEST_CASE("a gap too narrow between two vehicles ends an order, and a bot goes round both") {
    const bool by_bot = GENERATE(false, true);
    Trial trial(
        two_cars(R"({"type": "car", "position": [100, 102.6]})", R"([{"position": [80, 101.3],
        "bot": {"name": "waypoints", "route": true, "points": [[160, 101.3]]}}])"));
    if (by_bot) {
        trial.let_bots_play(40);
        CHECK(within(trial.position(0), at(160, 101.3), metres(1)));
    } else {
        trial.order(Move{0, at(160, 101.3)});
        trial.wait(6);
        CHECK(trial.world().agents[0].moving == 0);
        CHECK(real(trial.position(0).x) == near(100 - std::sqrt(1.6 * 1.6 - 1.3 * 1.3), 0.1));
    }
}

TEST_CASE("walkers who keep changing their ways never miss a contact") {
    Trial trial(R"({"map": {"size": [40, 40]}, "agents": [{"count": 12, "bot": "random"}]})");
    trial.let_bots_play(1);
    const double least = least_gap_over(trial, 300, true);
    CHECK(least > 0.75);  // a missed one would come a stride nearer
    CHECK(least < 0.81);
}

TEST_CASE("two vehicles that meet head on stop, and suffer alike") {
    Trial trial(two_cars(R"({"type": "car", "position": [300, 100], "heading": 180})",
                         R"([{"position": [100, 102]}, {"position": [300, 98]}])"));
    for (const AgentId id : {0, 1}) trial.order(Mount{id, id});
    trial.step();
    trial.order(Drive{0, at(590, 100), metres(15)});
    trial.order(Drive{1, at(-190, 100), metres(15)});
    while (trial.all<VehicleHit>().empty() && trial.match().tick() < 400) trial.step();
    const auto hits = trial.all<VehicleHit>();
    REQUIRE(hits.size() == 2);
    for (const VehicleHit& hit : hits) CHECK(real(hit.damage) == near((30 - 9) * 20, 1));
    CHECK(real(trial.world().vehicles[0].position.x) == near(200 - 1.2, 0.01));
    CHECK(real(trial.world().vehicles[1].position.x) == near(200 + 1.2, 0.01));
    CHECK(trial.world().vehicles[0].speed == 0);
}

TEST_CASE("a vehicle never passes through a parked one") {
    const double aside = GENERATE(0.0, 1.0, 2.3);
    Trial trial(two_cars(fmt::format(R"({{"type": "car", "position": [250, {}]}})", 100 + aside),
                         R"([{"position": [100, 102]}])"));
    trial.order(Mount{0, 0});
    trial.step();
    trial.order(Drive{0, at(400, 100), metres(30)});
    for (int tick = 0; tick < 20 * 40; ++tick) {
        trial.step();
        const auto& cars = trial.world().vehicles;
        REQUIRE_FALSE(within(cars[0].position, cars[1].position, fixed(2.39)));
    }
    CHECK(trial.world().vehicles[0].position.x > metres(380));
}

TEST_CASE("a house's wall stops a walker and a bullet, and under the rules of 1.0 neither") {
    const int revision = GENERATE(1, 2);
    Trial trial(fmt::format(R"({{"rules_revision": {}, "map": {{"rows": ["...", ".b.", "..."]}},
        "weapons": {{"gun": {{}}}}, "loadout": {{"gun": 1}},
        "agents": [{{"position": [1, 4.6]}}, {{"position": [7, 4.6]}}]}})",
                            revision));
    trial.shoot(0, 1, 1.2);
    trial.order(Move{0, at(5, 4.6)});
    trial.wait(5);
    CHECK((trial.health(1) == 100) == (revision == 2));
    CHECK(real(trial.position(0).x) == near(revision == 2 ? 3.6 : 5, 0.01));
}
