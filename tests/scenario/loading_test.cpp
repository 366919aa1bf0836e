#include "io/json_text.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "scenario/shipped.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/saved.hpp"

using namespace ringfall;
using namespace testing;

namespace {

const std::string smallest = R"("map": {"size": [100, 100]}, "agents": [{}])";

Json resolved(const std::string& text) {
    const Scratch folder;
    return load_game(folder.write("s.json", text).string())->resolved;
}

std::string error_of(const std::string& text) {
    try {
        resolved(text);
    } catch (const Error& error) {
        const std::string message = error.what();
        return message.substr(message.find("s.json"));
    }
    return "no error";
}

}  // namespace

TEST_CASE("defaults are filled in") {
    const Json json = resolved("{" + smallest + R"(, "circles": {"phases": [{}]}})");
    CHECK(json["tick_rate"] == 20);
    CHECK(json["time_limit"] == 3600);
    CHECK(json["agents"][0]["radius"] == 0.4);
    CHECK(json["agents"][0]["health"] == 100);
    CHECK(json["circles"]["start"]["center"] == Json::array({50, 50}));
    CHECK(json["circles"]["phases"][0]["dps_ramp"] == 0);
    CHECK_FALSE(json.contains("loot"));
}

TEST_CASE("each shipped scenario resolves to a scenario that resolves to itself") {
    for (const ShippedFile& file : shipped_scenarios()) {
        if (file.name == "base.json" || file.name == "mechanics.json") continue;
        const GamePtr game = load_game(std::string(file.name));
        CHECK(build_game(make_document("again", game->resolved), game->level)->resolved ==
              game->resolved);
    }
}

TEST_CASE("an error names the file, the path, what was found and what is allowed") {
    const auto [keys, message] = GENERATE(table<std::string, std::string>({
        {R"("tick_rate": 0)", "tick_rate: found 0; allowed: a whole number from 1 to 240"},
        {R"("tick_rate": 20.5)", "tick_rate: found 20.5; allowed: a whole"},
        {R"("time_limit": "1,000")",
         R"(time_limit: found "1,000"; allowed: a number from 0.0001 to 86400 s (write numbers)"},
        {R"("time_limit": 1e300)", "time_limit: found 1e+300"},
        {R"("seed": -1)", "seed: found -1; allowed: a whole number from 0 to 18446744073709551615"},
        {R"("mode": "royal")", R"(mode: found "royal" (did you mean "royale"?))"},
        {R"("format": 2)", "format: found 2, which needs a newer Ringfall"},
        {R"("circles": {"phases": [{}, {"wiat": 1}]})",
         R"(circles.phases.1.wiat: found the unknown key "wiat" (did you mean "wait"?))"},
        {R"("circles": {"phases": [{"radius": 1, "ratio": 1}]})",
         "circles.phases.0: found both radius and ratio"},
        {R"("circles": {"phases": [{"radius": 1}, {"radius": 2}]})",
         "circles.phases.1.radius: found 2; allowed: up to"},
        {R"("bullets": [{"position": [1, 1]}])", "bullets.0.velocity: this key is missing"},
        {R"("bullets": [{"position": [1, 101], "velocity": [1, 1]}])",
         "bullets.0.position: found [1, 101]; allowed: a point on the map"},
        {R"("loadout": {"akm": 1})", R"(loadout.akm: found the unknown item "akm")"},
        {R"("extends": "s.json")", "extends: found a cycle"},
    }));
    CHECK_THAT(error_of("{" + smallest + ", " + keys + "}"), mentions("s.json: " + message));
}

TEST_CASE("agents and maps are checked against each other") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"agents": [{}]})", "map: this key is missing"},
        {R"({"map": {"size": [9, 9]}, "agents": []})", "agents: found no agent"},
        {R"({"map": {"size": [9, 9]}, "agents": [{"name": "a"}, {"name": "a"}]})",
         R"(agents.1.name: found a second agent named "a")"},
        {R"({"map": {"size": [9, 9]}, "agents": [{"bot": "survivr"}]})",
         R"(agents.0.bot: found "survivr" (did you mean "survivor"?))"},
        {R"({"map": {"rows": [".#"]}, "agents": [{"position": [6, 2]}]})",
         "agents.0.position: found [6, 2], in water, in a blocked cell"},
        {R"({"map": {"rows": ["..", ".x"]}, "agents": [{}]})",
         "map.rows: row 1, column 1: found 'x'"},
        {R"({"map": {"rows": ["~"]}, "agents": [{}]})", "map: found no walkable cell"},
        {"{\n  \"map\": {\"size\": [9 9]}}", "line 2, column 22: not valid JSON"},
        {"{\"seed\": 1,\n \"seed\": 2}", "line 2, column 2: found the key \"seed\" repeated"},
        {R"({"time_limit": 1,5})", "line 1, column 18: not valid JSON"},
        {std::string(100, '['), "line 1, column 33: found deeper nesting"},
    }));
    CHECK_THAT(error_of(text), mentions("s.json: " + message));
}

TEST_CASE("a file reads the same however it was saved") {
    const std::string plain =
        R"({"map": {"size": [100, 100]}, "agents": [{"name": "é🎯,]", "count": 2}]})";
    const std::u16string wide =
        u"\uFEFF"
        uR"({"map": {"size": [100, 100]}, "agents": [{"name": "é🎯,]", "count": 2}]})";
    std::string little;
    std::string big;
    for (const char16_t unit : wide) {
        little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
        big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    const std::string loose =
        "// a \"note\r\n{\"agents\": [{\"count\": 2.0, \"name\": \"é🎯,]\",}, /* , "
        "*/],\r\n\"map\": {\"size\": [1e2, 100.0,]},}";
    for (const std::string& text : {"\xEF\xBB\xBF" + plain, little, big, loose})
        CHECK(resolved(text) == resolved(plain));
}

TEST_CASE("a parent and a map are found by paths with spaces and backslashes, in any encoding") {
    const Scratch folder;
    folder.write("old maps/карта 1.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    const auto child = folder.write("s.json", R"({"extends": "old maps\\база.json"})");
    for (const std::string& text : ways_to_save_json(
             R"({"map": {"file": "..\\old maps\\\u043a\u0430\u0440\u0442\u0430 1.map"},
                 "agents": [{"count": 3.0}]})")) {
        folder.write("old maps/база.json", text);
        const GamePtr game = load_game(child.string());
        CHECK(game->scenario.map->columns() == 2);
        CHECK(game->scenario.agent_count() == 3);
    }
}

TEST_CASE("a scenario beyond a limit is refused with the limit") {
    const auto with = [](const std::string& keys) { return "{" + smallest + ", " + keys + "}"; };
    const auto on = [](const std::string& map) {
        return R"({"agents": [{}], "map": )" + map + "}";
    };
    const auto of = [](const std::string& agents) {
        return R"({"map": {"size": [9, 9]}, "agents": )" + agents + "}";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {on(R"({"size": [16385, 9]})"), "from 0.1 to 16384 m"},
        {on(R"({"size": [4097, 9], "cell_size": 1})"), "allowed: 1 to 4096 a side"},
        {of(R"([{"count": 10001}])"), "from 0 to 10000"},
        {of(R"([{"count": 10000}, {}])"), "10001 agents in all; allowed: up to 10000"},
        {of(R"([{"name": ")" + repeated("a", 257) + "\"}]"), "257 bytes; allowed: 1 to 256"},
        {on(R"({"size": [5000, 5000], "cell_size": 250}, "vehicles": {"types": {"a": {"per_km2": 1000}}})"),
         "makes 25000 vehicles on this map; allowed: up to 20000"},
        {with(R"("tick_rate": 241)"), "from 1 to 240"},
        {with(R"("time_limit": 86401)"), "to 86400 s"},
        {with(R"("description": ")" + repeated("a", 65'537) + '"'), "up to 65536 bytes"},
        {with(R"("bullets": [)" + repeated("0,", 100'001) + "]"), "a list of up to 100000"},
        {with(R"("circles": {"phases": [)" + repeated("{},", 65) + "]}"), "up to 64"},
    };
    for (const auto& [text, message] : cases) CHECK_THAT(error_of(text), mentions(message));

    const Scratch folder;
    folder.write("1.json", "{" + smallest + "}");
    for (int link = 2; link <= 17; ++link)
        folder.write(fmt::format("{}.json", link),
                     fmt::format(R"({{"extends": "{}.json"}})", link - 1));
    CHECK(load_game(folder / "16.json")->scenario.agent_count() == 1);
    CHECK_THROWS_WITH(load_game(folder / "17.json"), mentions("than the 16 files allowed"));
    std::filesystem::resize_file(folder / "1.json", max_scenario_bytes + 1);
    CHECK_THROWS_WITH(load_game(folder / "1.json"), mentions("allowed: up to 33554432"));
}

TEST_CASE("extends merges objects, replaces lists, removes nulls, and blames the right file") {
    const Scratch folder;
    folder.write("maps/room.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    folder.write(
        "maps/base.json",
        R"({"map": {"file": "room.map"}, "agents": [{"count": 5}], "melee": {}, "shields": {"capacity": 7, "delay": 1}})");
    const auto child = folder.write(
        "a b/child.json",
        R"({"extends": "../maps/base.json", "agents": [{}], "melee": null, "shields": {"delay": 2}})");
    const Json json = load_game(child.string())->resolved;
    CHECK(json["agents"][0]["count"] == 1);
    CHECK_FALSE(json.contains("melee"));
    CHECK(json["shields"] == Json{{"capacity", 7}, {"recharge", 0}, {"delay", 2}});

    folder.write("maps/base.json", R"({"map": {"size": [9, 9]}, "shields": {"capacity": -7}})");
    CHECK_THROWS_WITH(load_game(child.string()), mentions("base.json: shields.capacity: found -7"));
}

TEST_CASE("an override changes one key and says how") {
    Document document = load_document("pubg-2018");
    CHECK(apply_override(document, "circles.phases.2.wait=60") == "phase 3: wait 150 to 60");
    CHECK(apply_override(document, "team_size=4") == "team_size 1 to 4");
    CHECK(apply_override(document, "map.size=[600,600]") == "map.size [8000,8000] to [600,600]");
    CHECK(apply_override(document, "agents.0.bot=idle") == "agent 1: bot survivor to idle");
    apply_override(document, "seed=18446744073709551615");
    apply_override(document, "flight=null");
    const GamePtr game = build_game(document);
    CHECK(game->scenario.teams.size() == 24);
    CHECK(game->scenario.seed == UINT64_MAX);
    CHECK(game->resolved["circles"]["phases"][2]["wait"] == 60);
    CHECK_FALSE(game->resolved.contains("flight"));

    CHECK_THROWS_WITH(apply_override(document, "circles.phases.9.wait=1"),
                      mentions("allowed: 0 to 8"));
    CHECK_THROWS_WITH(apply_override(document, "team_size"), mentions("PATH=VALUE"));
    apply_override(document, "tick_rat=3");
    CHECK_THROWS_WITH(build_game(document),
                      mentions("--set tick_rat=3: tick_rat: found the unknown key"));
}
