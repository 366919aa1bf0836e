#include "cli/harness.hpp"

namespace {

std::string skirmish_for_pictures() {
    return testing::source_path("replays/golden/skirmish.json").string();
}

// From the IHDR chunk.
int png_width(const std::string& bytes) {
    REQUIRE(bytes.starts_with("\x89PNG"));
    return static_cast<std::uint8_t>(bytes[18]) * 256 + static_cast<std::uint8_t>(bytes[19]);
}

}  // namespace

TEST_CASE("snapshot draws the tick asked for, by tick or by time") {
    const testing::Cli cli;
    cli.ok({"run", skirmish_for_pictures(), "--out", "m.rfr"});
    cli.ok({"snapshot", "m.rfr", "--tick", "40", "--pixels", "300"});
    cli.ok({"snapshot", "m.rfr", "--time", "2", "--pixels", "300", "--out", "same.png"});
    cli.ok({"snapshot", "m.rfr", "--time", "3", "--pixels", "300", "--out", "later.png"});
    CHECK(png_width(cli.read("m.png")) == 300);
    CHECK((cli.read("m.png") == cli.read("same.png")));
    CHECK((cli.read("m.png") != cli.read("later.png")));
}

TEST_CASE("heatmap counts the same kills in replays as in their batch") {
    const testing::Cli cli;
    cli.ok({"batch", skirmish_for_pictures(), "--seeds", "1..2", "--out", "b.db"});
    cli.ok({"run", skirmish_for_pictures(), "--seed", "1", "--out", "1.rfr"});
    cli.ok({"run", skirmish_for_pictures(), "--seed", "2", "--out", "2.rfr"});
    const auto stored = cli.ok({"heatmap", "b.db", "--pixels", "200", "--json"}).json();
    const auto played = cli.ok({"heatmap", "1.rfr", "2.rfr", "--pixels", "200", "--json"}).json();
    CHECK(stored["points"] > 0);
    CHECK(stored["points"] == played["points"]);
    CHECK(png_width(cli.read("b-kills.png")) == 200);
}

TEST_CASE("pictures and pages refuse bad input and lose nothing") {
    const testing::Cli cli;
    cli.ok({"run", skirmish_for_pictures(), "--out", "m.rfr"});
    cli.ok({"run", skirmish_for_pictures(), "--set", "tick_rate=10", "--out", "slow.rfr"});
    cli.write("cut.rfr", cli.read("m.rfr").substr(0, 900));
    const std::string before = cli.read("m.rfr");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"view", "m.rfr", "--out", "m.rfr"}, "also uses that file"},
        {{"view", "m.rfr", "m.rfr", "m.rfr"}, "found 3 replays"},
        {{"view", "m.rfr", "slow.rfr"}, "10 ticks a second"},
        {{"view", "cut.rfr"}, "cut.rfr"},
        {{"snapshot", "m.rfr", "--tick", "99999"}, "the replay ends"},
        {{"snapshot", "m.rfr", "--agent", "nobody"}, "the name of an agent"},
        {{"snapshot", "m.rfr", "--span", "50"}, "--span needs"},
        {{"heatmap", "m.rfr", "--layer", "circles"}, "needs a batch"},
    };
    for (const auto& [arguments, message] : cases) {
        const testing::Finished finished = cli.run(arguments);
        INFO(finished.err);
        CHECK(finished.exit == 2);
        CHECK(finished.err.find(message) != std::string::npos);
    }
    CHECK((cli.read("m.rfr") == before));
    CHECK_FALSE((cli.has("m.html") || cli.has("m.png")));
}
