#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// A shooter 20 m west of a target, with a rifle that does 43, 230% to the head and 90% to a limb.
std::string range_with(const std::string& gun, const std::string& target = "",
                       const std::string& rest = "") {
    return fmt::format(R"({{"weapons": {{"gun": {{"damage": 43, "head": 2.3, "limb": 0.9, {}}}}},
        "armour": {{"vest-1": {{"reduction": 0.3, "durability": 200}}, "vest-2": {{"reduction": 0.4, "durability": 220}},
                    "vest-3": {{"reduction": 0.55, "durability": 250}}, "rag": {{"reduction": 0.5, "durability": 50}},
                    "helmet-2": {{"covers": "head", "reduction": 0.4, "durability": 150}}}},
        "agents": [{{"position": [10, 10], "loadout": {{"gun": 1}}}}, {{"position": [30, 10], {}}}], {}}})",
                       gun, target, rest);
}

constexpr double head = 1.7;
constexpr double chest = 1.2;
constexpr double knee = 0.5;

}  // namespace

TEST_CASE("shots to kill through each armour level") {
    const auto [worn, height, shots] = GENERATE(table<std::string, double, std::size_t>({
        {"", chest, 3},                 // 43 each
        {R"("vest-1": 1)", chest, 4},   // 30.1
        {R"("vest-2": 1)", chest, 4},   // 25.8
        {R"("vest-3": 1)", chest, 6},   // 19.35
        {R"("vest-3": 1)", knee, 3},    // 38.7, past the vest
        {R"("rag": 1)", chest, 4},      // 21.5 twice, which destroys it, then 43
        {"", head, 2},                  // 98.9
        {R"("helmet-2": 1)", head, 2},  // 59.34
    }));
    Trial trial(range_with(GENERATE("", R"("muzzle_speed": 880)"), R"("loadout": {)" + worn + "}"));
    trial.shoot(0, 1, height, 30);
    trial.wait(3);
    CHECK(trial.all<Hit>().size() == shots);
    REQUIRE(trial.all<Killed>().size() == 1);
    CHECK(trial.all<Killed>()[0].killer == 0);
    CHECK(trial.all<Killed>()[0].headshot == (height == head ? 1 : 0));
    CHECK(real(trial.all<Killed>()[0].distance) == near(19.6, 0.05));
    CHECK(trial.agent(0).kills == 1);
}

TEST_CASE("a fire rate holds between ticks, and a reload takes its time") {
    Trial trial(range_with(R"("interval": 0.086, "magazine": 30, "reload": 2)"));
    trial.order(Fire{0, quarter_turn, 0, 100});
    trial.wait(4.4);
    CHECK(trial.times_of<Shot>().size() == 30);
    CHECK(trial.times_of<Shot>().back() - trial.times_of<Shot>().front() == near(29 * 0.086, 0.05));
    CHECK(trial.world().kits[0][0].loaded == 0);
    trial.wait(0.2);
    CHECK(trial.world().kits[0][0].loaded == 30);
}

TEST_CASE("falloff is interpolated, a range ends a shot, and pellets share the damage") {
    const auto damage_with = [](const std::string& gun) {
        Trial trial(range_with(gun));
        trial.shoot(0, 1, 1.5);
        trial.wait(1);
        return 100 - trial.health(1);
    };
    CHECK(damage_with(R"("falloff": [[9.6, 1], [29.6, 0.5]])") == near(43 * 0.75, 0.01));
    CHECK(damage_with(R"("range": 19, "muzzle_speed": 900)") == 0);
    CHECK(damage_with(R"("range": 19.7, "muzzle_speed": 900)") == 43);
    CHECK(damage_with(R"("pellets": 9)") == 43);
}

TEST_CASE("spread hits as often as a normal distribution says") {
    // At 19.6 m, 1.169 degrees are the body's radius: 68% hit across. The 1.8 m of its height take
    // 97.6% of those aimed at its middle.
    Trial trial(
        R"({"weapons": {"gun": {"damage": 0.01, "spread": 1.169, "magazine": 1000, "interval": 0.01}},
        "agents": [{"position": [10, 10], "loadout": {"gun": 1}}, {"position": [29.6, 10]}]})");
    trial.shoot(0, 1, 0.9, 1000);
    trial.wait(11);
    CHECK(static_cast<double>(trial.all<Hit>().size()) == near(666, 45));
}

TEST_CASE("recoil lifts each shot, less with a grip") {
    const bool grip = GENERATE(false, true);
    Trial trial(fmt::format(R"({{"weapons": {{"gun": {{"recoil": 2, "recoil_recovery": 0}}}},
        "attachments": {{"grip": {{"mount": "grip", "recoil": 0.5}}}}, "loadout": {{"gun": 1, "grip": {}}}, "agents": [{{}}]}})",
                            grip ? 1 : 0));
    trial.order(Fire{0, 0, 0, 4});
    trial.wait(1);
    CHECK(real(to_degrees(trial.all<Shot>().at(3).pitch)) == near(grip ? 3 : 6, 0.02));
}

TEST_CASE("walls stop bullets, water does not, and light cover weakens or stops them") {
    const auto damage_through = [](const std::string& middle, double penetration) {
        Trial trial(range_with(
            fmt::format(R"("penetration": {})", penetration), "",
            fmt::format(
                R"("map": {{"rows": ["{0}", "{0}", "{0}"], "cell_size": 6, "walls": false}})",
                "..." + middle + "..")));
        trial.shoot(0, 1, chest);
        trial.wait(1);
        return 100 - trial.health(1);
    };
    CHECK(damage_through("#", 100) == 0);
    CHECK(damage_through("~", 0) == 43);
    // Six metres of building are half of what hides.
    CHECK(damage_through("b", 1) == near(43 * 0.75, 0.02));
    CHECK(damage_through("b", 0.4) == 0);
}

TEST_CASE("two agents kill each other in one tick") {
    Trial trial(
        R"({"weapons": {"gun": {"damage": 100}}, "loadout": {"gun": 1}, "agents": [{"position": [10, 10]}, {"position": [30, 10]}]})");
    trial.shoot(0, 1, chest);
    trial.shoot(1, 0, chest);
    trial.step();
    CHECK(trial.match().progress().outcome == Outcome::draw);
    CHECK(trial.agent(0).kills + trial.agent(1).kills == 2);
}

TEST_CASE("equal killing shots are credited to either shooter equally often") {
    const GamePtr game = game_from(R"({"weapons": {"gun": {"damage": 100}}, "loadout": {"gun": 1},
        "agents": [{"position": [10, 10]}, {"position": [50, 10]}, {"position": [30, 10]}]})");
    int first = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        Trial trial(game, seed);
        trial.shoot(0, 2, chest);
        trial.shoot(1, 2, chest);
        trial.step();
        REQUIRE(trial.agent(0).kills + trial.agent(1).kills == 1);
        first += trial.agent(0).kills;
    }
    CHECK(first == near(200, 35));
}

TEST_CASE("a fast body cannot slip through a slow bullet") {
    Trial trial(
        R"({"agents": [{"position": [10, 10], "speed": 100}], "bullets": [{"position": [52.5, 10], "velocity": [0, 0.1], "damage": 30}]})");
    trial.order(Move{0, at(100, 10)});
    trial.wait(2);
    CHECK(trial.health(0) == 70);
}

TEST_CASE("a blow lands within reach and in front") {
    const auto [x, yaw, damage] =
        GENERATE(table<double, Angle, double>({{11.5, 0, 36}, {11.7, 0, 0}, {11.5, half_turn, 0}}));
    Trial trial(fmt::format(
        R"({{"melee": {{"damage": 18, "reach": 1.2}}, "agents": [{{"position": [10, 10]}}, {{"position": [{}, 10]}}]}})",
        x));
    trial.order(Fire{0, yaw, 0, 2});
    trial.wait(2);
    CHECK(trial.health(1) == 100 - damage);
}

TEST_CASE("a shot is judged against poses interpolated at its view delay") {
    // The target runs 1 m a tick, and is 2.5 m past the line of fire when the shot comes.
    const auto hits = [](const std::string& section, int delay) {
        Trial trial(
            R"({"weapons": {"gun": {}}, "loadout": {"gun": 1}, )" + section +
            R"("agents": [{"position": [10, 50]}, {"position": [30, 42.5], "speed": 20}]})");
        trial.order(Move{1, at(30, 100)});
        trial.wait(0.5);
        trial.order(Fire{0, 0, 0, 1, delay});
        trial.step();
        return trial.health(1) < 100;
    };
    const std::string on = R"("lag_compensation": {},)";
    CHECK(hits(on, 640));
    CHECK_FALSE(hits(on, 512));
    CHECK_FALSE(hits(on, 768));
    CHECK_FALSE(hits("", 640));
    CHECK(hits(R"("lag_compensation": {"window": 0.125},)", 5000));
}
