#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

std::string with_items(const std::string& items, const std::string& agents,
                       const std::string& rest = "") {
    return fmt::format(
        R"({{"extends": "base", "flight": null, "vehicles": null, "loot": {{"regions": [], "items": [{}]}}, "agents": [{}], {}}})",
        items, agents, rest);
}

// Takes 60 health from an agent at (10, 10) in the first tick.
const std::string wounding =
    R"("bullets": [{"position": [9, 10], "velocity": [100, 0], "damage": 60}],)";

}  // namespace

TEST_CASE("of two who reach for one item in one tick exactly one gets it, each as often") {
    const GamePtr game = game_from(with_items(R"({"item": "akm", "position": [10, 10]})",
                                              R"({"position": [9, 10]}, {"position": [11, 10]})"));
    int first = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        Trial trial(game, seed);
        trial.order(Take{0, 0});
        trial.order(Take{1, 0});
        trial.step();
        REQUIRE(trial.count(0, "akm") + trial.count(1, "akm") == 1);
        first += trial.count(0, "akm");
    }
    CHECK(first == near(200, 35));
}

TEST_CASE("weight limits a pickup, a backpack raises the limit, and reach is enforced") {
    Trial trial(with_items(
        R"({"item": "7.62mm", "count": 400, "position": [10, 10]}, {"item": "backpack-1", "position": [10, 10]},
                              {"item": "akm", "position": [13, 10]})",
        R"({"position": [10, 10]})"));
    const auto take = [&](Id item) {
        trial.order(Take{0, item});
        trial.wait(1);
    };
    take(0);
    CHECK(trial.count(0, "7.62mm") == 100);  // 70 / 0.7
    take(1);
    take(0);
    CHECK(trial.count(0, "7.62mm") == 314);  // 220 / 0.7
    CHECK(trial.world().items[0].count == 86);
    take(2);
    CHECK(trial.count(0, "akm") == 0);
}

TEST_CASE("a third gun replaces the one in hand, and a reload takes what rounds there are") {
    Trial trial(
        with_items(R"({"item": "m416", "position": [10, 10]})",
                   R"({"position": [10, 10], "loadout": {"akm": 1, "sks": 1, "5.56mm": 12}})"));
    trial.order(Take{0, 0});
    trial.wait(1);
    trial.order(Reload{0});
    trial.wait(3);
    CHECK(trial.all<Dropped>().at(0).item == trial.kind("akm"));
    CHECK(trial.world().items[trial.all<Dropped>()[0].id].loaded == 30);
    CHECK(trial.world().kits[0][trial.kind("m416")].loaded == 12);
    CHECK(trial.count(0, "5.56mm") == 0);
}

TEST_CASE("the dead drop all that they carried, where they fell") {
    Trial trial(with_items(
        "",
        R"({"position": [10, 10], "health": 50, "loadout": {"akm": 1, "7.62mm": 45, "vest-2": 1}}, {"count": 2})",
        wounding));
    trial.step();
    std::vector<int> counts;
    for (const Item& item : trial.world().items) {
        if (item.holder == none && item.position == at(10, 10)) counts.push_back(item.count);
    }
    CHECK(counts == std::vector{45, 1, 1});
}

TEST_CASE("loot follows its region's and its tier's weights") {
    const Trial trial(
        R"({"map": {"size": [1000, 1000]}, "agents": [{}], "ammunition": {"a": {}, "b": {}, "c": {}},
        "loot": {"spots_per_km2": 8000, "tiers": {"low": {"a": 3, "b": 1}, "high": {"c": 1}},
            "regions": [{"center": [500, 500], "radius": 282.1, "rolls": 2.5, "tiers": {"low": 1, "high": 1}}, {"rolls": 1, "tiers": {"low": 1}}]}})");
    std::array<double, 3> counts{};
    for (const Item& item : trial.world().items) ++counts[item.kind];
    // The circle holds a quarter of the spots: 5,000 rolls, against 6,000 outside it.
    CHECK(counts[2] == near(2500, 200));
    CHECK(counts[0] == near(8500 * 0.75, 250));
    CHECK(counts[1] == near(8500 * 0.25, 150));
}

TEST_CASE("medicine heals after its time, up to its limit") {
    const auto [item, time, health] = GENERATE(table<std::string, double, double>(
        {{"bandage", 4, 50}, {"first-aid", 6, 75}, {"med-kit", 8, 100}}));
    Trial trial(with_items(
        "", fmt::format(R"({{"position": [10, 10], "loadout": {{"{}": 1}}}})", item), wounding));
    trial.step();
    trial.order(Use{0, trial.kind(item)});
    trial.wait(time - 0.05);
    CHECK(trial.health(0) == 40);
    trial.step();
    CHECK(trial.health(0) == health);
    CHECK(trial.count(0, item) == 0);
}

TEST_CASE("a boost heals over time, and a step interrupts healing at no cost") {
    Trial trial(
        with_items("", R"({"position": [10, 10], "loadout": {"painkiller": 1}})", wounding));
    trial.step();
    trial.order(Use{0, trial.kind("painkiller")});
    trial.wait(5);
    trial.order(Move{0, at(11, 10)});
    trial.wait(5);
    CHECK(trial.count(0, "painkiller") == 1);
    trial.order(Use{0, trial.kind("painkiller")});
    trial.wait(6 + 90);
    CHECK(trial.health(0) == near(60, 0.2));
    trial.wait(100);
    CHECK(trial.health(0) == 80);
}

TEST_CASE("bandages, 2.5 a second, outlast the early zone and not the late one") {
    const double dps = GENERATE(0.8, 5);
    Trial trial(with_items(
        "", R"({"position": [10, 10], "loadout": {"bandage": 60}})",
        fmt::format(
            R"("circles": {{"start": {{"radius": 5}}, "phases": [{{"ratio": 1, "dps": {}}}]}})",
            dps)));
    for (int second = 0; second < 200; ++second) {
        trial.order(Use{0, trial.kind("bandage")});
        trial.wait(1);
    }
    CHECK(trial.match().summary(0).alive() == (dps < 2.5));
}

TEST_CASE("a crate falls on an arc into the safe area, and opening it can be interrupted") {
    Trial trial(with_items(
        "", R"({"position": [100, 100], "speed": 50}, {"position": [190, 10], "speed": 50})",
        R"("airdrops": {"min": 1, "max": 1, "contest_radius": 20},
        "circles": {"phases": [{"wait": 41, "shrink": 0, "radius": 30, "center": [50, 150], "dps": 0}]})"));
    trial.wait(1);
    const Crate crate = trial.world().crates.at(0);
    CHECK(within(crate.landing, at(50, 150), metres(30)));
    trial.wait(trial.times_of<Airdropped>()[0] + 19);
    // Half the time leaves half the height and a quarter of the drift.
    CHECK(real(trial.world().crates[0].position.z) == 200);
    CHECK(real(distance(trial.world().crates[0].position.xy(), crate.landing)) ==
          near(150.0 / 4, 0.01));

    const bool rival = GENERATE(false, true);
    trial.order(Move{0, crate.landing});
    if (rival) trial.order(Move{1, crate.landing + at(10, 0)});
    trial.wait(21);
    trial.order(Open{0, crate.id});
    trial.wait(4);
    trial.order(Move{0, crate.landing + at(1, 0)});
    trial.wait(4);
    CHECK(trial.world().items.size() == 0);
    trial.order(Open{0, crate.id});
    trial.wait(5);
    CHECK(trial.world().items[0].kind == trial.kind("awm"));
    CHECK(std::ranges::count(trial.all<Airdropped>(), CrateStage::contested, &Airdropped::stage) ==
          (rival ? 1 : 0));
}

TEST_CASE("a flare calls a crate to the shooter") {
    Trial trial(with_items("", R"({"position": [70, 80], "loadout": {"flare-gun": 1}})"));
    trial.order(Fire{0, 0, quarter_turn, 1});
    trial.wait(1);
    CHECK(trial.all<Airdropped>().at(0).position == at(70, 80));
    CHECK(trial.all<Airdropped>()[0].agent == 0);
}
