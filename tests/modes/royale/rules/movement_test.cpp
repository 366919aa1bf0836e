#include "engine/motion/slide.hpp"
#include "support/property.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

TEST_CASE("a cell takes its cost times as long to cross") {
    const auto [symbol, cost] =
        GENERATE(table<char, double>({{'.', 1}, {'g', 1.2}, {'b', 3}, {'r', 0.8}, {'f', 1.4}}));
    const std::string row = '"' + std::string(40, symbol) + "\",";
    Trial trial(
        R"({"agents": [{"position": [10, 10], "speed": 4.7}], "map": {"walls": false, "rows": [)" +
        row + row + row + row + row + "]}}");
    trial.order(Move{0, at(150, 10)});
    trial.wait(20);
    CHECK(real(trial.position(0).x) == near(10 + 20 * 4.7 / cost, 0.03));
}

TEST_CASE("a walker stops exactly on its waypoint, in its gait's time") {
    Trial trial(
        R"({"movement": {"sprint": 1.25}, "agents": [{"position": [20, 20], "speed": 4}]})");
    trial.order(Move{0, at(50, 60), Gait::sprint});
    trial.wait(9.9);
    CHECK(trial.position(0) != at(50, 60));
    trial.wait(0.2);
    CHECK(trial.position(0) == at(50, 60));
}

TEST_CASE("a body slides along a wall, and stops at the map's edge") {
    Trial trial(
        R"({"map": {"rows": ["..#.", "..#.", "..#.", "..#."], "cell_size": 5}, "agents": [{"position": [5, 2], "radius": 0.5}]})");
    trial.order(Head{0, full_turn / 8});
    trial.wait(30);
    CHECK(real(trial.position(0).x) == near(9.5, 0.001));
    CHECK(real(trial.position(0).y) == near(19.5, 0.001));
    CHECK(trial.agent(0).moving == 0);
}

TEST_CASE("no step, however long, takes a disc into or through a wall") {
    check_property([] {
        MapLayers layers = flat_layers(12, 12, metres(1));
        for (Terrain& cell : layers.terrain)
            cell = any_in(0, 3) == 0 ? Terrain::blocked : Terrain::plain;
        layers.terrain[6 * 12 + 6] = Terrain::plain;
        const Map map(layers);
        const Length radius = any_in(centimetres(5), centimetres(49));
        Vec2 place = map.center_of({6, 6});
        for (int move = 0; move < 30; ++move) {
            place = slide(map, place,
                          {any_in(-metres(3), metres(3)), any_in(-metres(3), metres(3))}, radius);
            RC_ASSERT(map.regions().at(map.cell_at(place)) == map.regions().at({6, 6}));
            double clearance = 1e9;
            for (int cell = 0; cell < 144; ++cell) {
                const int row = cell / 12;
                const double x = std::max(0.0, std::abs(real(place.x) - cell % 12 - 0.5) - 0.5);
                const double y = std::max(0.0, std::abs(real(place.y) - row - 0.5) - 0.5);
                if (layers.terrain[cell] == Terrain::blocked)
                    clearance = std::min(clearance, std::hypot(x, y));
            }
            RC_ASSERT(clearance >= real(radius) - 0.001);
        }
    });
}

TEST_CASE("searching the bodies finds what brute force finds, in small crowds and large") {
    check_property([] {
        const int count = any_in(1, 600);
        Bodies bodies(count);
        Random random{any_in<Seed>(0, 1000)};
        const Circle area{random.point_in({at(250, 250), metres(250)}), any_in(0, metres(200))};
        std::vector<int> expected;
        for (int id = 0; id < count; ++id) {
            bodies.add(id, random.point_in({at(250, 250), metres(250)}), 1);
            if (contains(area, bodies.position(id))) expected.push_back(id);
        }
        std::vector<int> found;
        bodies.for_each_in(area, [&](int slot) { found.push_back(slot); });
        std::ranges::sort(found);
        RC_ASSERT(found == expected);
    });
}

TEST_CASE("a jumper falls and drifts as far as the speeds say") {
    Trial trial(R"({"map": {"size": [4000, 4000]}, "agents": [{"count": 2}],
        "flight": {"speed": 100, "offset": 0, "altitude": 1000, "fall_speed": 50, "fall_drift": 30,
                   "parachute_altitude": 200, "parachute_speed": 10, "parachute_drift": 15}})");
    trial.wait(5);
    const Vec2 door = trial.position(0);
    CHECK(real(distance(door, trial.world().plane->from)) == near(500, 0.01));
    trial.order(Jump{0});
    trial.order(Move{0, trial.world().plane->to});
    trial.wait(120);
    CHECK(trial.times_of<Landed>()[0] == near(5 + 800.0 / 50 + 200.0 / 10, 0.1));
    CHECK(real(distance(door, trial.position(0))) == near(16 * 30 + 20 * 15, 0.5));
    // The other stayed aboard to the end of the line, and was put out there.
    CHECK(trial.all<Jumped>().at(1).position == trial.world().plane->to);
    CHECK(trial.agent(1).status == Status::standing);
}

TEST_CASE("who comes down on water reaches the shore") {
    Trial trial(
        R"({"map": {"rows": ["~~~~~", "~~~~~", "~~.~~", "~~~~~", "~~~~~"], "cell_size": 50}, "agents": [{}], "flight": {"altitude": 20}})");
    trial.order(Jump{0});
    trial.wait(30);
    CHECK(trial.agent(0).status == Status::standing);
    CHECK(trial.position(0) == at(125, 125));
}
