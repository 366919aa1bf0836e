#include "cli/harness.hpp"
#include "view/png.hpp"

using namespace ringfall;
using namespace testing;

namespace {

// Tiles of 10 pixels, which are cells of 4 m.
constexpr std::string_view level_with_places =
    R"({"width": 50, "height": 50, "tilewidth": 10, "tileheight": 10,
    "layers": [{"type": "objectgroup", "name": "walls", "objects": [{"x": 0, "y": 0, "width": 10, "height": 10}]},
               {"type": "objectgroup", "name": "Places", "objects": [
                   {"name": "Docks", "x": 100, "y": 100, "width": 200, "height": 200, "ellipse": true}]}]})";

}  // namespace

TEST_CASE("a replay keeps the places and heights of files that are gone") {
    const Cli cli;
    Image slope(2, 2);
    slope.at(1, 0) = slope.at(1, 1) = {255, 255, 255};
    std::filesystem::create_directory(cli / "game");
    cli.write("game/level.tmj", level_with_places);
    cli.write("game/slope.png", encode_png(slope));
    const std::string map = GENERATE(
        R"({"file": "level.tmj", "heights": {"file": "slope.png", "height": 20}})",
        R"({"rows": ["..", ".."], "cell_size": 100, "heights": {"file": "slope.png", "height": 20}},
                    "places": [{"name": "Docks", "center": [80, 80], "radius": 40}])");
    cli.write("game/s.json",
              R"({"extends": "base", "flight": null, "time_limit": 5, "agents": [{"count": 4}],
        "loot": {"spots_per_km2": 2000, "places": {"Docks": {"rolls": 9}}}, "map": )" +
                  map + "}");
    const Json places = cli.ok({"map", "game/s.json", "--json"}).json()["places"];
    CHECK(places == Json::parse(R"([{"name": "Docks", "center": [80, 80], "radius": 40}])"));
    cli.ok({"run", "game/s.json", "--out", "m.rfr"});
    cli.ok({"snapshot", "m.rfr", "--out", "before.png"});

    std::filesystem::remove_all(cli / "game");
    cli.ok({"verify", "m.rfr"});
    cli.ok({"fork", "m.rfr", "--tick", "9", "--set", "friendly_fire=true", "--out", "fork.rfr"});
    cli.ok({"verify", "fork.rfr"});
    cli.ok({"snapshot", "m.rfr", "--out", "after.png"});
    CHECK(cli.read("after.png") == cli.read("before.png"));
}

TEST_CASE("every picture of a map shows the names of its places") {
    const Cli cli;
    const std::vector<std::string> command =
        GENERATE(std::vector<std::string>{"map", "s.json", "--out"},
                 std::vector<std::string>{"snapshot", "m.rfr", "--out"},
                 std::vector<std::string>{"heatmap", "m.rfr", "--out"},
                 std::vector<std::string>{"heatmap", "m.db", "--out"},
                 std::vector<std::string>{"zones", "s.json", "--seeds", "1..3", "--png"});
    const auto picture_with = [&](const std::string& name) {
        cli.write(
            "s.json",
            R"({"map": {"size": [99, 99]}, "agents": [{}], "time_limit": 1, "circles": {"phases": [{}]},
            "places": [{"center": [50, 50], "radius": 9, "name": ")" +
                name + "\"}]}");
        std::filesystem::remove(cli / "m.db");
        cli.ok({"run", "s.json", "--out", "m.rfr"});
        cli.ok({"batch", "s.json", "--seeds", "1..1", "--out", "m.db"});
        std::vector<std::string> arguments = command;
        arguments.emplace_back("p.png");
        cli.ok(arguments);
        return cli.read("p.png");
    };
    CAPTURE(command);
    const bool same = picture_with("Docks") == picture_with("Mill");
    CHECK_FALSE(same);
}
