#include "io/json_text.hpp"
#include "modes/royale/state/world.hpp"
#include "play/games.hpp"
#include "scenario/warnings.hpp"
#include "support/catch.hpp"

using namespace ringfall;

namespace {

// On 100 m of flat ground, with a loot spot for every 10 square metres.
Document with_places(const std::string& patch) {
    Json json = parse_json_text(R"({"map": {"size": [100, 100]}, "agents": [{}],
        "places": [{"name": "Docks", "center": [30, 30], "radius": 20}, {"name": "Crane", "center": [30, 30], "radius": 8}],
        "medicine": {"a": {}, "b": {}}, "loot": {"spots_per_km2": 100000,
        "tiers": {"poor": {"a": 1}, "rich": {"b": 1}}, "regions": [{"tiers": {"poor": 1}}]}})");
    merge_into(json, parse_json_text(patch));
    return make_document("s.json", json);
}

std::string place_warnings(const std::string& patch) {
    const Document document = with_places(patch);
    std::string text;
    for (const std::string& warning : warnings_about(document, *build_game(document), nullptr))
        text += warning + "\n";
    return text;
}

}  // namespace

TEST_CASE("a place's loot wins over its region's, and takes from it what it leaves out") {
    const GamePtr game = build_game(with_places(R"({"loot": {"places": {
        "Docks": {"tiers": {"rich": 1}}, "Crane": {"rolls": 3}}}})"));
    const auto match = start_match(game->scenario, 1);
    std::map<std::pair<Length, Length>, std::string> heaps;
    for (const royale::Item& item : royale::world_of(*match).items)
        heaps[{item.position.x, item.position.y}] += item.kind == 0 ? "a" : "b";
    std::map<std::string, int> seen;
    for (const auto& [point, heap] : heaps) {
        const Length gap = distance({point.first, point.second}, {metres(30), metres(30)});
        const std::string roll = gap <= metres(8) ? "aaa" : gap <= metres(20) ? "b" : "a";
        // Several spots may share a cell.
        REQUIRE(heap.size() % roll.size() == 0);
        REQUIRE(heap.find_first_not_of(roll) == std::string::npos);
        ++seen[roll];
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("a scenario's place renames the generated town that it holds") {
    const std::string island =
        R"("map": {"generate": "island", "size": [1000, 1000], "cell_size": 16})";
    const GamePtr plain = build_game(with_places("{" + island + R"(, "places": null})"));
    const std::vector<Place>& towns = plain->scenario.places;
    REQUIRE(towns.size() > 2);
    CHECK_FALSE(plain->resolved.contains("places"));
    const GamePtr renamed = build_game(with_places(
        fmt::format(R"({{{}, "places": [{{"name": "Mine", "center": {}, "radius": 9}}]}})", island,
                    to_text(towns[1].center))));
    const std::vector<Place>& places = renamed->scenario.places;
    CHECK(places.size() == towns.size());
    CHECK(places[0].name == "Mine");
    CHECK_FALSE(place_named(places, towns[1].name));
}

TEST_CASE("faulty places are refused by their path") {
    const auto [patch, error] = GENERATE(table<std::string, std::string>({
        {R"({"places": [{"name": "a", "center": [1, 1]}]})", "places.0: found no radius"},
        {R"({"places": [{"name": "", "center": [1, 1], "radius": 1}]})",
         "places.0.name: found a name of 0"},
        {R"({"places": [{"name": "a", "outline": [[1, 1], [2, 2]]}]})",
         "places.0.outline: found 2 corners"},
        {R"({"places": [{"name": "a", "center": [1, 1], "radius": 1}, {"name": "a", "center": [5, 5], "radius": 1}]})",
         "places.1.name: found a second place named \"a\""},
        {R"({"loot": {"places": {"Dock": {}}}})",
         "found the unknown place \"Dock\"; allowed: Docks, Crane"},
    }));
    CHECK_THROWS_WITH(build_game(with_places(patch)), mentions(error));
}

TEST_CASE("places and regions that are off the map or hold nothing get a warning") {
    CHECK(place_warnings("{}").empty());
    CHECK(place_warnings(R"({"extends": "base", "loot": null})").empty());
    const auto [patch, warning] = GENERATE(table<std::string, std::string>({
        {R"({"places": [{"name": "a", "center": [500, 1], "radius": 9}]})",
         "the place \"a\" is off the map"},
        {R"({"map": {"size": null, "cell_size": 50, "rows": ["~.", ".."]}})",
         "the place \"Docks\" holds no ground"},
        {R"({"loot": {"regions": [{"center": [500, 1], "radius": 9, "tiers": {"poor": 1}}]}})",
         "loot.regions.0 is off the map"},
        {R"({"loot": {"regions": [{"center": [1, 1], "tiers": {"poor": 1}}]}})",
         "loot.regions.0 matches nothing: it holds no loot spot"},
        {R"({"loot": {"regions": [{"radius": 9, "tiers": {"poor": 1}}]}})",
         "loot.regions.0 has a radius but no center"},
        {R"({"loot": {"regions": [{"town_radius": 9, "tiers": {"poor": 1}}]}})",
         "loot.regions.0 matches nothing: the map has no town"},
        {R"({"loot": {"regions": [{"tiers": {"poor": 1}}, {"tiers": {"rich": 1}}]}})",
         "loot.regions.1 matches nothing: earlier regions"},
        {R"({"loot": {"regions": [], "places": {"Docks": {"rolls": 2}}}})",
         "loot.places.Docks matches nothing"},
        {R"({"circles": {"areas": [{"center": [500, 1], "radius": 9}]}})",
         "circles.areas.0 is off the map"},
        {R"({"circles": {"inside_map": true, "phases": [{"radius": 60}]}})",
         "circles.phases.0 is wider than the map"},
        {R"({"redeploy": {"needs_mate": true}})", "redeploy.needs_mate lets nobody return"},
    }));
    CHECK_THAT(place_warnings(patch), mentions(warning));
}
