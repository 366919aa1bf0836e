#include "support/files.hpp"
#include "support/royale_trial.hpp"

// Rules that revision 2 changed, under both revisions. Walls and solid bodies are in
// contacts_test.cpp.

using namespace ringfall;
using namespace ringfall::royale;
using testing::Trial;

namespace {

std::string under_revision(int revision, std::string_view keys) {
    return fmt::format(R"({{"rules_revision": {}, {}}})", revision, keys);
}

// A wall from x = 4 to 5, with a way round it below y = 3.
constexpr std::string_view walled_yard = R"("map": {"cell_size": 1, "rows": [
    "....#....", "....#....", "....#....", ".........", ".........", "........."]})";

std::string fallen_behind_wall(int revision, std::string_view helper) {
    return under_revision(revision, fmt::format(R"({}, "knockdown": {{}}, "team_size": 2,
        "agents": [{{"position": [3.5, 1], "bot": "{}"}}, {{"position": [5.5, 1], "bot": "idle"}},
                   {{"position": [8, 5], "bot": "idle"}}],
        "bullets": [{{"position": [8, 1], "velocity": [-100, 0], "damage": 100}}])",
                                                walled_yard, helper));
}

}  // namespace

TEST_CASE("nobody is revived through a wall") {
    const int revision = GENERATE(1, 2);
    Trial trial(fallen_behind_wall(revision, "idle"));
    trial.wait(1);
    trial.order(Help{0, 1});
    trial.wait(11);
    CHECK(trial.all<Revived>().size() == (revision == 1 ? 1 : 0));
}

TEST_CASE("a bot walks round a wall to revive its mate") {
    Trial trial(fallen_behind_wall(2, "survivor"));
    trial.let_bots_play(15);
    CHECK(trial.all<Revived>().size() == 1);
}

TEST_CASE("no crate is opened through a wall") {
    const int revision = GENERATE(1, 2);
    Trial trial(under_revision(revision, fmt::format(R"({}, "airdrops": {{"fall_time": 1}},
        "weapons": {{"flare": {{"calls_airdrop": true}}}}, "loadout": {{"flare": 1}},
        "agents": [{{"position": [3.5, 1]}}, {{"position": [5.5, 1]}}])",
                                                     walled_yard)));
    trial.order(Fire{.agent = 1, .shots = 1});
    trial.wait(2);
    trial.order(Open{0, trial.world().crates.at(0).id});
    trial.wait(6);
    CHECK(trial.world().crates.at(0).stage ==
          (revision == 1 ? CrateStage::opened : CrateStage::landed));
}

TEST_CASE("rounds that a magazine no longer holds go back into the kit") {
    const int revision = GENERATE(1, 2);
    const bool handed_on = GENERATE(false, true);
    Trial trial(under_revision(revision,
                               R"("extends": "base", "flight": null, "loot": null, "vehicles": null,
        "agents": [{"position": [9, 9], "loadout": {"akm": 1, "extended-magazine": 1, "7.62mm": 9}},
                   {"position": [10, 9]}])"));
    const KindId akm = trial.kind("akm");
    const Id gun = trial.world().kits[0][akm].item;
    trial.order(Reload{0});
    trial.wait(3);
    trial.order(Discard{0, handed_on ? akm : trial.kind("extended-magazine"), 1});
    trial.order(Take{1, gun});
    trial.step();
    const AgentId owner = handed_on ? 1 : 0;
    CHECK(trial.world().kits[owner][akm].loaded == (revision == 1 ? 39 : 30));
    CHECK(trial.count(owner, "7.62mm") == (revision == 1 ? 0 : 9));
}

TEST_CASE("what a lost backpack held is dropped") {
    const int revision = GENERATE(1, 2);
    Trial trial(under_revision(revision,
                               R"("extends": "base", "flight": null, "loot": null, "vehicles": null,
        "agents": [{"loadout": {"backpack-1": 1, "first-aid": 20, "bandage": 5}}])"));
    trial.order(Discard{0, trial.kind("backpack-1"), 1});
    trial.step();
    CHECK(trial.count(0, "first-aid") == (revision == 1 ? 20 : 6));
    CHECK(trial.count(0, "bandage") == 5);
}

TEST_CASE("a driver cannot heal and drive, but a passenger can") {
    const int revision = GENERATE(1, 2);
    const bool drives_first = GENERATE(false, true);
    Trial trial(under_revision(revision, R"("map": {"size": [900, 200]}, "team_size": 2,
        "medicine": {"kit": {"heal": 35}}, "loadout": {"kit": 1},
        "vehicles": {"types": {"car": {}}, "placed": [{"type": "car", "position": [20, 52]}]},
        "bullets": [{"position": [19, 50], "velocity": [100, 0], "damage": 60},
                    {"position": [19, 54], "velocity": [100, 0], "damage": 60}],
        "agents": [{"position": [20, 50]}, {"position": [20, 54]}])"));
    for (const AgentId id : {0, 1}) {
        trial.step();
        trial.order(Mount{id, 0});
    }
    const Drive drive{0, testing::at(890, 52), metres(20)};
    trial.step();
    if (drives_first) trial.order(drive);
    trial.wait(3);
    for (const AgentId id : {0, 1}) trial.order(Use{id, trial.kind("kit")});
    trial.wait(1);
    if (!drives_first) trial.order(drive);
    trial.wait(5);
    CHECK(trial.health(0) == (revision == 1 || drives_first ? 75 : 40));
    CHECK((trial.world().vehicles[0].speed == 0) == (revision == 2 && drives_first));
    CHECK(trial.health(1) == 75);
}

TEST_CASE("a rewound shot at an old body does not hurt the player who has returned") {
    const int revision = GENERATE(1, 2);
    Trial trial(under_revision(revision, R"("lag_compensation": {}, "redeploy": {"delay": 0.1},
        "weapons": {"gun": {}}, "loadout": {"gun": 1}, "map": {"size": [30, 30]},
        "circles": {"start": {"center": [20, 20], "radius": 2}, "phases": [{"ratio": 1, "dps": 0}]},
        "bullets": [{"time": 1, "position": [20, 19], "velocity": [0, 100], "damage": 100}],
        "agents": [{"position": [10, 10]}, {"position": [20, 20]}])"));
    trial.wait(1.2);
    REQUIRE(trial.all<Spawn>().size() == 3);
    trial.order(Fire{0, full_turn / 8, -from_degrees(2 * one), 1, 6 * delay_steps});
    trial.step();
    CHECK(trial.health(1) == (revision == 1 ? 60 : 100));
}

TEST_CASE("the enemy who knocked a player down keeps the kill, whoever of its side finishes it") {
    const int revision = GENERATE(1, 2);
    Trial trial(under_revision(revision, R"("friendly_fire": true, "knockdown": {},
        "weapons": {"gun": {"damage": 200}}, "loadout": {"gun": 1},
        "agents": [{"position": [20, 50]}, {"position": [30, 50], "team": "red"}, {"position": [30, 55], "team": "red"}])"));
    trial.shoot(0, 1, 1.2);
    trial.wait(1);
    trial.shoot(2, 1, 0.4);
    trial.wait(1);
    CHECK(trial.all<Killed>().at(0).killer == (revision == 1 ? 2 : 0));
    CHECK(trial.agent(0).kills == (revision == 1 ? 0 : 1));
}

TEST_CASE("a mate's heavier blow in the same tick does not take an enemy's kill") {
    const int revision = GENERATE(1, 2);
    Trial trial(under_revision(revision, R"("friendly_fire": true,
        "weapons": {"light": {"damage": 30}, "heavy": {"damage": 90}},
        "agents": [{"position": [20, 50], "loadout": {"light": 1}}, {"position": [30, 50], "team": "red"},
                   {"position": [30, 55], "team": "red", "loadout": {"heavy": 1}}])"));
    trial.shoot(0, 1, 1.2);
    trial.shoot(2, 1, 1.2);
    trial.step();
    CHECK(trial.all<Killed>().at(0).killer == (revision == 1 ? 2 : 0));
}

TEST_CASE("one who returns by parachute lands inside a zone that closes meanwhile") {
    const int revision = GENERATE(1, 2);
    int landed_inside = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        Trial trial(
            under_revision(revision, R"("map": {"size": [1000, 1000]}, "redeploy": {"delay": 1},
            "flight": {"speed": 200, "offset": 0}, "agents": [{"health": 1}], "time_limit": 200,
            "circles": {"start": {"radius": 450}, "phases": [{"wait": 55, "shrink": 30, "radius": 40, "dps": 50}]})"),
            seed);
        // It is thrown out at the map's edge, and dies outside the zone.
        while (trial.all<Spawn>().size() < 2 && !trial.match().over()) trial.step();
        const std::size_t deaths = trial.all<Killed>().size();
        trial.wait(55);
        landed_inside +=
            trial.all<Killed>().size() == deaths && trial.world().zone->now.radius < metres(300)
                ? 1
                : 0;
    }
    CHECK((landed_inside == 10) == (revision == 2));
}

TEST_CASE("a scenario plays the latest rules unless it names others, and none from the future") {
    const auto game = [](std::string_view revision) {
        return testing::game_from(fmt::format(R"({{{} "agents": [{{}}]}})", revision));
    };
    CHECK(game("")->resolved["rules_revision"] == latest_revision);
    CHECK(game(R"("rules_revision": 1,)")->resolved["rules_revision"] == 1);
    CHECK_THROWS_WITH(game(R"("rules_revision": 99,)"), mentions("needs a newer Ringfall"));
    CHECK_THROWS_WITH(game(R"("rules_revision": 0,)"), mentions("rules_revision"));
}

TEST_CASE("a jump from a plane at altitude 0 lands at once, whatever move was given aboard") {
    const int revision = GENERATE(1, 2);
    Trial trial(fmt::format(R"({{"rules_revision": {}, "map": {{"size": [2000, 2000]}},
        "flight": {{"altitude": 0}}, "agents": [{{"count": 2}}]}})",
                            revision));
    trial.wait(5);
    trial.order(Move{0, at(1, 1)});
    trial.step();
    trial.order(Jump{0});
    trial.wait(1);
    CHECK(trial.world().agents[0].status == (revision == 2 ? Status::standing : Status::falling));
}

TEST_CASE("no rule and no bot reads a revision's number") {
    std::vector<std::string> readers;
    const std::filesystem::path root = testing::source_path("src/modes");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (!entry.is_regular_file()) continue;
        if (testing::read_all(entry.path()).find("rules_revision") != std::string::npos)
            readers.push_back(entry.path().lexically_relative(root).string());
    }
    std::ranges::sort(readers);
    CHECK(readers ==
          std::vector<std::string>{"cells/settings.cpp", "royale/settings/settings.cpp"});
}
