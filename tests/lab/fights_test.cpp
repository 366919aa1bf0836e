#include "lab/fixtures.hpp"
#include "lab/import/import.hpp"
#include "lab/metrics/match/combat_log.hpp"
#include "lab/metrics/match/lobby.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "sqlite/database.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

// Seconds into a match, an event's type, and its other members.
std::string telemetry_of(const std::vector<std::tuple<int, std::string, std::string>>& events) {
    Json list = Json::array();
    for (const auto& [time, type, members] : events) {
        Json event = parse_json_text("{" + members + "}");
        event["_T"] = type;
        event["_D"] = fmt::format("2020-01-01T00:{:02}:{:02}Z", (time + 60) / 60, (time + 60) % 60);
        list.push_back(event);
    }
    return list.dump();
}

Json report_of_stores(const std::vector<std::string>& stores) {
    return summary_json(MergedStores(stores).summarize());
}

}  // namespace

TEST_CASE("a fight ends after a gap, and two become one when their teams meet") {
    const std::vector<std::size_t> teams{0, 0, 1, 2, 3};
    CombatLog log(teams);
    log.hit({.time = 10, .attacker = 0, .victim = 2, .distance = 40});
    log.hit({.time = 12, .attacker = 3, .victim = 4, .distance = 5});
    log.hit({.time = 30, .attacker = 2, .victim = 1});  // exactly the gap
    log.hit({.time = 31, .attacker = 3, .victim = 1});
    log.hit({.time = 45, .attacker = 0, .victim = 1});  // a mate
    log.hit({.time = 51.1, .attacker = 0, .victim = 3, .distance = 7});
    CHECK(log.fights() == std::vector<Fight>{{10, 31, 4, 40}, {51.1, 51.1, 2, 7}});
}

TEST_CASE("a time to kill is of one shooter, one gun and one life, and not of finishing off") {
    const std::vector<std::size_t> teams{0, 1, 2};
    CombatLog log(teams);
    log.hit({1, 0, 1, "rifle"});
    log.hit({30, 2, 1, "rifle"});
    log.hit({31, 0, 1, "pistol"});
    log.hit({32, 0, 1, "rifle"});
    log.hit({35, 0, 1, "rifle"});
    CHECK(log.bring_down({35, 0, 1, "rifle"}) == 3);
    log.hit({36, 0, 1, "rifle"});
    CHECK(!log.bring_down({36, 0, 1, "rifle"}));
    log.stand_up(1);
    log.hit({40, 0, 1, "rifle"});
    CHECK(log.bring_down({40, 0, 1, "rifle"}) == 0);
}

TEST_CASE("teams share a placement, and one who comes back has not been outlasted") {
    MatchRecord match = testing::match_with(1, 100);
    match.players = {{"a", "red"}, {"b", "red"}, {"c", "blue"}, {"d", "green"}, {"e", "grey"}};
    match.players[4].won = true;
    match.deaths = {{.time = 10, .player = "e", .killer = "a", .returned = 30},
                    {.time = 20, .player = "a", .killer = "b"},
                    {.time = 60, .player = "b", .killer = "e"},
                    {.time = 60, .player = "c", .killer = "e"}};
    add_standings(match);
    CHECK(match.players[0].standing == Standing{3, 1, 20});
    CHECK(match.players[1].standing == Standing{3, 0, 60});
    CHECK(match.players[2].standing == Standing{3, 0, 60});
    CHECK(match.players[3].standing == Standing{2, 0, 100});
    CHECK(match.players[4].standing == Standing{1, 2, 80});
    CHECK(shares_present(match, *attendance_of_teams(match), 20) ==
          std::vector{1.0, 0.75, 1.0, 0.5, 0.5, 0.5});
}

TEST_CASE("telemetry has the guns, places and fights worked out on paper") {
    const std::string a =
        R"({"name": "a", "teamId": 1, "zone": ["school"], "location": {"x": 100, "y": 100}})";
    const std::string b =
        R"({"name": "b", "teamId": 2, "zone": [], "location": {"x": 400, "y": 500}})";
    const std::string rifle = R"({"itemId": "Item_Weapon_Win1894_C", "subCategory": "Main"})";
    const auto shot = [&](int id) {
        return fmt::format(R"("attackId": {}, "attacker": {}, "weapon": {})", id, a, rifle);
    };
    const auto damage = [&](int id, const char* category) {
        return fmt::format(
            R"("attackId": {0}, "attacker": {1}, "killer": {1}, "victim": {2}, "damage": 50,
            "damageTypeCategory": "Damage_{3}", "damageCauserName": "WeapWin94_C", "distance": 500)",
            id, a, b, category);
    };
    const testing::Scratch scratch;
    const std::vector<std::string> files{scratch.write(
        "t.json",
        telemetry_of(
            {{-9, "LogPlayerTakeDamage", damage(9, "Punch")},
             {0, "LogMatchStart", fmt::format(R"("characters": [{}, {}])", a, b)},
             {30, "LogParachuteLanding", R"("character": )" + a},
             {31, "LogItemPickup", fmt::format(R"("character": {}, "item": {})", a, rifle)},
             {40, "LogPlayerAttack", shot(1)},
             {41, "LogPlayerAttack", shot(2)},
             {44, "LogPlayerAttack", shot(3)},
             {44, "LogPlayerKill", damage(3, "Gun")},
             {44, "LogPlayerTakeDamage", damage(3, "Gun")},
             {41, "LogPlayerTakeDamage", damage(2, "Gun")},
             {50, "LogPlayerTakeDamage", damage(4, "Molotov")},
             {60, "LogMatchEnd", R"("characters": [{"name": "a", "teamId": 1, "ranking": 1}])"}}))};
    const std::string store = scratch / "new.db";
    import_matches(files, store, {});
    const Json report = report_of_stores({store});
    CHECK(report["fights"]["mean"] == 1);
    CHECK(report["fight_length"]["mean"] == 3);
    CHECK(report["fight_range"]["mean"] == 5);
    REQUIRE(report["weapons"].size() == 1);
    const Json& gun = report["weapons"]["WeapWin94_C"];
    CHECK(gun["kill_share"] == 1);
    CHECK(gun["pick_rate"] == 0.5);
    CHECK(gun["accuracy"] == 0.666667);
    CHECK(gun["time_to_kill"]["p50"] == 3);
    CHECK(report["places"]["school"]["win_rate"] == 1);
    CHECK(report["places"]["school"]["final_circle_share"].is_null());
    CHECK(report["teams_alive_curve"]["alive"] == Json({1, 0.5}));

    // The same match as release 1.0 stored it counts once, and loses nothing.
    const std::string old = scratch / "old.db";
    import_matches(files, old, {});
    Database(old, Database::Access::write, "a store")
        .execute(
            "DROP TABLE standings; DROP TABLE guns; DROP TABLE takedowns; DROP TABLE place_counts;"
            "DROP TABLE fight_counts; DROP TABLE fights; DROP TABLE places; DROP TABLE "
            "ideal_kills");
    CHECK(report_of_stores({old})["fights"].is_null());
    const Json both = report_of_stores({old, store});
    CHECK(both["matches"] == 1);
    CHECK(both["weapons"] == report["weapons"]);
}

TEST_CASE("a gun that a real match does not name had none of its kills") {
    const testing::Scratch scratch;
    const std::vector<std::string> files{scratch.write(
        "log.csv", "match,time,cause,weapon\n1,5,gun,ak\n1,6,gun,uzi\n2,5,gun,ak\n2,9,gun,ak\n")};
    import_matches(files, scratch / "a.db", {});
    const Json report = report_of_stores({scratch / "a.db"});
    CHECK(report["weapons"]["uzi"]["kill_share"] == 0.25);
    CHECK(report["weapons"]["uzi"]["pick_rate"].is_null());
    CHECK(report["weapons"]["uzi"]["accuracy"].is_null());
    CHECK(report["fights"].is_null());
}
