#include "support/files.hpp"
#include "support/royale_trial.hpp"

// Each rule that revision 2 changed, under both revisions.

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

TEST_CASE("a scenario plays the latest rules unless it names others, and none from the future") {
    const auto game = [](std::string_view revision) {
        return testing::game_from(fmt::format(R"({{{} "agents": [{{}}]}})", revision));
    };
    CHECK(game("")->resolved["rules_revision"] == latest_revision);
    CHECK(game(R"("rules_revision": 1,)")->resolved["rules_revision"] == 1);
    CHECK_THROWS_WITH(game(R"("rules_revision": 99,)"), mentions("needs a newer Ringfall"));
    CHECK_THROWS_WITH(game(R"("rules_revision": 0,)"), mentions("rules_revision"));
}

TEST_CASE("no rule and no bot reads a revision's number") {
    std::vector<std::string> readers;
    const std::filesystem::path root = testing::source_path("src/modes");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (!entry.is_regular_file()) continue;
        if (testing::read_all(entry.path()).find("rules_revision") != std::string::npos)
            readers.push_back(entry.path().lexically_relative(root).string());
    }
    CHECK(readers == std::vector<std::string>{"royale/settings/settings.cpp"});
}
