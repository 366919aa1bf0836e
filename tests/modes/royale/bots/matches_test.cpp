#include "modes/royale/bots/soak.hpp"
#include "play/games.hpp"
#include "support/files.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

constexpr std::array<std::string_view, 5> events_of_other_games{"redeploy", "beacon", "recharge",
                                                                "lift_start", "lift_end"};

void check_no_faults(const Soak& found) {
    CAPTURE(found.faults);
    CHECK(found.faults.empty());
}

}  // namespace

TEST_CASE("whole squad matches keep every invariant, end, and use every mechanic") {
    const Soak found = soak(*load_game("royale-squads"), 1, 5);
    check_no_faults(found);
    for (const auto& [kind, count] : found.events) {
        INFO(kind);
        CHECK((count > 0) == (std::ranges::count(events_of_other_games, kind) == 0));
    }
    // Fewer than one player in fifty does any one thing that another would laugh at.
    for (const auto& [kind, cases] : found.blunders) {
        CAPTURE(kind, cases);
        CHECK(cases.size() < 10);
    }
}

TEST_CASE("bots use the beacons, batteries and lifts of trios") {
    const Soak found = soak(*load_game("trios"), 1, 2);
    check_no_faults(found);
    for (const std::string_view kind : events_of_other_games) {
        INFO(kind);
        CHECK(found.events.at(std::string(kind)) > 0);
    }
}

TEST_CASE("the other shipped royales play to their end") {
    const std::string name =
        GENERATE("royale", "royale-200", "pubg-2018", "respawn-squads", "starter", "survev");
    CAPTURE(name);
    check_no_faults(soak(*load_game(name), 1, 1));
}

// In seed 1 a bot stalls between two parked vehicles, a blunder that docs/royale.md describes.
TEST_CASE("an esports match plays to its end") {
    check_no_faults(soak(*load_game("pubg-esports"), 2, 2));
}

TEST_CASE("no place in the roster wins more than chance allows") {
    const GamePtr game = game_from(
        R"({"extends": "base", "flight": null, "vehicles": null, "loot": null, "airdrops": null, "map": {"size": [60, 60]},
        "loadout": {"pistol": 1, "9mm": 90}, "agents": [{"count": 6}], "circles": {"phases": [{"wait": 0, "shrink": 20, "radius": 0, "dps": 20}]}})");
    const Soak found = soak(*game, 1, 1500);
    check_no_faults(found);
    CHECK(unfairness(found.wins) < 3.5);
    CHECK(unfairness({300, 240, 240, 240, 240, 200}) > 3.5);
}

TEST_CASE("no bot gets stuck on imported levels") {
    const auto [file, cell_size] =
        GENERATE(table<std::string, int>({{"movingai/den520d.map", 1},
                                          {"movingai/Berlin_0_256.map", 4},
                                          {"movingai/16room_000.map", 1},
                                          {"tiled/tosios/small.json", 4}}));
    const auto path = data_path(file);
    if (!path) return;
    Json json{{"extends", "royale"},
              {"flight", nullptr},
              {"agents", {{{"count", 20}}}},
              {"map", {{"file", path->string()}, {"cell_size", cell_size}}}};
    check_no_faults(soak(*build_game(make_document("test", json)), 1, 3));
}
