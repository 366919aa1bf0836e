#include "modes/royale/bots/tactics/sidestep.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// The base's gear on the ground, with no loot but what a test places.
Trial scene(const std::string& keys, const std::string& items = "", Seed seed = 1) {
    Trial trial(fmt::format(R"({{"extends": "base", "flight": null, "airdrops": {{"max": 0}},
        "bots": {{"temperaments": {{"brave": {{"share": 0, "aggression": 1, "personal_space": 150, "airdrop": 1}},
            "sniper": {{"share": 0, "aggression": 1, "personal_space": 400, "rush": 1, "grenades": 1, "curiosity": 1, "wariness": 0, "roam": 0}},
            "wary": {{"share": 0, "curiosity": 1, "wariness": 100, "roam": 0}}}}}},
        "loot": {{"regions": [], "items": [{}]}}, {}}})",
                            items, keys),
                seed);
    return trial;
}

const std::string brave = R"("bot": {"name": "survivor", "temperament": "brave"})";
const std::string sniper =
    R"("bot": {"name": "survivor", "temperament": "sniper", "skill": "expert"})";
const std::string no_cars = R"("vehicles": null, )";
const std::string calm_zone = R"("circles": {"phases": [{"ratio": 1, "wait": 9999}]}, )";

}  // namespace

TEST_CASE("a survivor walks round a wall into the circle") {
    Trial trial(
        R"({"map": {"cell_size": 10, "rows": ["....#.....", "....#.....", "....#.....", ".........."]},
        "circles": {"phases": [{"center": [80, 10], "radius": 8, "wait": 60}]}, "agents": [{"position": [10, 10]}], "time_limit": 120})");
    trial.let_bots_play();
    CHECK(trial.health(0) == 100);
    CHECK(within(trial.position(0), at(80, 10), metres(8)));
}

TEST_CASE("a survivor loots what it needs, loads its gun and leaves the rest") {
    Trial trial = scene(
        no_cars + calm_zone + R"("agents": [{"position": [10, 10], "loadout": {"vest-2": 1}}])",
        R"({"item": "akm", "position": [40, 10]}, {"item": "7.62mm", "count": 60, "position": [40, 10]},
        {"item": "9mm", "count": 30, "position": [40, 10]}, {"item": "vest-1", "position": [41, 12]}, {"item": "helmet-1", "position": [60, 30]})");
    trial.let_bots_play(120);
    CHECK(trial.world().kits[0][trial.kind("akm")].loaded == 30);
    CHECK(trial.count(0, "helmet-1") == 1);
    CHECK(trial.count(0, "9mm") + trial.count(0, "vest-1") == 0);
}

TEST_CASE("a survivor picks its gun by range") {
    const auto [range, gun] = GENERATE(table<int, std::string>({{6, "s686"}, {120, "kar98"}}));
    Trial trial =
        scene(no_cars +
              fmt::format(
                  R"("agents": [{{"position": [10, 10], "loadout": {{"s686": 1, "kar98": 1}}, {}}},
        {{"position": [{}, 10], "bot": "idle"}}])",
                  brave, 10 + range));
    trial.let_bots_play(5);
    CHECK(trial.all<Shot>().at(0).weapon == trial.kind(gun));
}

TEST_CASE("an expert beats a novice in most duels") {
    int expert_wins = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Trial trial = scene(no_cars + R"("loadout": {"m416": 1, "5.56mm": 120}, "agents": [
            {"position": [90, 100], "bot": {"name": "survivor", "temperament": "brave", "skill": "novice"}},
            {"position": [115, 100], "bot": {"name": "survivor", "temperament": "brave", "skill": "expert"}}])",
                            "", seed);
        trial.let_bots_play(60);
        expert_wins += trial.match().progress().winner == 1 ? 1 : 0;
    }
    CHECK(expert_wins >= 28);
}

TEST_CASE("a survivor under fire that it cannot answer gets behind a wall, and heals there") {
    std::string rows;
    for (int row = 0; row < 9; ++row)
        rows += '"' + std::string(28, '.') + (row == 5 || row == 6 ? "#" : ".") + "......\",";
    Trial trial =
        scene(no_cars + R"("agents": [{"position": [20, 18], "bot": "idle", "loadout": {"sks": 1}},
        {"position": [114, 18], "loadout": {"first-aid": 1}}], "map": {"rows": [)" +
              rows + "]}");
    trial.shoot(0, 1, 1.2);
    for (Seed tries = 0; trial.health(1) == 100 && tries < 20; ++tries) {
        trial.shoot(0, 1, 1.1);
        trial.let_bots_play(0.3);
    }
    for (int tick = 0; tick < 220 && trial.all<Healed>().empty(); ++tick) trial.let_bots_play(0.05);
    CHECK(trial.all<Healed>().size() == 1);
    CHECK(trial.position(1).x > metres(116));
    CHECK(real(trial.position(1).y) == near(24, 4.5));
}

TEST_CASE("a survivor with a scope sees and hits an enemy beyond plain sight") {
    const int scopes = GENERATE(0, 1);
    Trial trial = scene(no_cars + calm_zone +
                        fmt::format(R"("map": {{"size": [600, 100]}},
        "perception": {{"sight": 250, "still": 0.6}},
        "agents": [{{"position": [10, 50], "loadout": {{"kar98": 1, "7.62mm": 30, "scope": {}}}, {}}},
                   {{"position": [290, 50], "bot": "idle"}}])",
                                    scopes, sniper));
    trial.let_bots_play(40);
    CHECK(trial.all<Hit>().empty() == (scopes == 0));
}

TEST_CASE("a survivor holds the range that suits its gun") {
    const auto range_after = [](const std::string& gun) {
        Trial trial = scene(no_cars + fmt::format(R"("agents": [
            {{"position": [100, 100], "loadout": {{"{}": 1, "7.62mm": 30, "12-gauge": 30}}, {}}},
            {{"position": [118, 100], "bot": "idle", "health": 9000}}])",
                                                  gun, sniper));
        trial.let_bots_play(12);
        return real(distance(trial.position(0), trial.position(1)));
    };
    CHECK(range_after("s686") < 9);
    CHECK(range_after("kar98") > 28);
}

TEST_CASE("a survivor lobs a grenade after an enemy who hides behind a wall") {
    Trial trial = scene(no_cars + fmt::format(R"("map": {{"cell_size": 2, "rows": [
            ".............", "..........#..", "..........#..", ".............", "............."]}},
        "agents": [{{"position": [2, 4], "loadout": {{"pistol": 1, "grenade": 1}}, {}}},
                   {{"position": [23, 8.5], "bot": "idle", "health": 9000}}])",
                                              sniper));
    trial.let_bots_play(0.8);
    trial.order(Move{1, at(23, 4)});
    trial.let_bots_play(10);
    CHECK(std::ranges::count(trial.all<Hit>(), Cause::explosion, &Hit::cause) == 1);
}

TEST_CASE("shots draw a curious survivor, unless it has heard too many") {
    const auto distance_after = [](int wariness) {
        Trial trial = scene(no_cars + calm_zone +
                            fmt::format(R"("map": {{"size": [900, 900]}},
            "agents": [{{"position": [200, 450], "loadout": {{"akm": 1, "pistol": 1, "vest-1": 1, "helmet-1": 1, "bandage": 1}},
                         "bot": {{"name": "survivor", "temperament": "{}"}}}},
                       {{"position": [700, 450], "bot": "idle", "loadout": {{"akm": 1}}}}])",
                                        wariness == 0 ? "sniper" : "wary"));
        for (int shot = 0; shot < 8; ++shot) {
            trial.order(Fire{.agent = 1, .shots = 1});
            trial.let_bots_play(10);
        }
        return real(distance(trial.position(0), at(700, 450)));
    };
    CHECK(distance_after(0) < 300);
    CHECK(distance_after(100) > 450);
}

TEST_CASE("enemies with empty guns fight with their fists") {
    Trial trial = scene(no_cars + calm_zone + R"("agents": [{"count": 2, "position": [50, 50]}])",
                        R"({"item": "bandage", "position": [52, 50]})");
    trial.let_bots_play(90);
    CHECK(trial.all<Killed>().at(0).cause == Cause::melee);
}

TEST_CASE("a survivor revives a mate, behind smoke if an enemy is about") {
    const int enemy_y = GENERATE(100, 900);
    Trial trial = scene(
        no_cars +
        fmt::format(
            R"("map": {{"size": [200, 1000]}}, "bullets": [{{"position": [9, 10], "velocity": [100, 0], "damage": 100}}],
        "agents": [{{"team": "a", "position": [10, 10]}}, {{"team": "a", "position": [20, 20], "loadout": {{"smoke": 1}}}},
                   {{"position": [10, {}], "bot": "idle"}}])",
            enemy_y));
    trial.let_bots_play(20);
    CHECK(trial.all<Revived>().size() == 1);
    CHECK(trial.all<Thrown>().size() == (enemy_y == 100 ? 1 : 0));
}

TEST_CASE("a survivor runs out of a fire") {
    Trial trial = scene(
        no_cars + calm_zone +
        R"("agents": [{"position": [10, 50], "bot": "idle", "loadout": {"molotov": 1}}, {"position": [21, 50]}])");
    trial.order(Throw{0, trial.kind("molotov"), 0, 0, one});
    trial.let_bots_play(12);
    CHECK(trial.health(1) < 100);
    CHECK(trial.health(1) > 50);
}

TEST_CASE("a squad rides together when the rotation is long, and walks when it is short") {
    const int x = GENERATE(300, 1800);
    Trial trial = scene(fmt::format(
        R"("map": {{"size": [2000, 400]}}, "team_size": 3, "agents": [{{"count": 3, "position": [100, 200]}}],
        "vehicles": {{"types": {{"pickup": {{"per_km2": 0}}, "motorbike": null, "boat": null}}, "placed": [{{"type": "pickup", "position": [130, 220]}}]}},
        "circles": {{"phases": [{{"center": [{}, 200], "radius": 60, "wait": 200, "shrink": 100}}]}})",
        x));
    trial.let_bots_play(320);
    CHECK(trial.all<Boarded>().size() == (x == 300 ? 0 : 3));
    for (AgentId id = 0; id < 3; ++id)
        CHECK((trial.agent(id).status == Status::standing &&
               within(trial.position(id), at(x, 200), metres(60))));
}

TEST_CASE("a survivor takes a boat across a bay") {
    Trial trial = scene(
        R"("map": {"cell_size": 100, "rows": [".~~~~~~~..", ".~~~~~~~..", ".~~~~~~~..", ".........."]}, "agents": [{"position": [80, 50]}],
        "vehicles": {"types": {"boat": {"per_km2": 0}, "pickup": null, "motorbike": null}, "placed": [{"type": "boat", "position": [103, 50], "heading": 180}]},
        "circles": {"phases": [{"center": [900, 50], "radius": 40, "wait": 60, "shrink": 60}]})");
    trial.let_bots_play(130);
    CHECK(trial.all<Alighted>().at(0).position.x > metres(800));
    CHECK(within(trial.position(0), at(900, 50), metres(40)));
}

TEST_CASE("a survivor fires a flare, opens the crate and takes what is in it") {
    Trial trial = scene(
        no_cars + calm_zone +
        fmt::format(R"("agents": [{{"position": [100, 100], "loadout": {{"flare-gun": 1}}, {}}}])",
                    brave));
    trial.let_bots_play(70);
    CHECK(trial.count(0, "awm") == 1);
    CHECK(trial.count(0, "vest-3") == 1);
}

TEST_CASE("a squad lands together") {
    Trial trial(
        R"({"extends": "base", "map": {"size": [3000, 3000]}, "team_size": 4, "agents": [{"count": 12}]})");
    trial.let_bots_play(110);
    std::array<Vec2, 12> places;
    REQUIRE(trial.all<Landed>().size() == 12);
    for (const Landed& landed : trial.all<Landed>()) places[landed.agent] = landed.position;
    for (std::size_t id = 0; id < 12; ++id)
        CHECK(within(places[id], places[id / 4 * 4], metres(160)));
}

TEST_CASE("waypoints are walked straight, or by a route if asked") {
    const bool route = GENERATE(false, true);
    Trial trial(
        fmt::format(R"({{"map": {{"cell_size": 10, "rows": [".#.", "..."]}}, "time_limit": 30,
        "agents": [{{"position": [5, 5], "bot": {{"name": "waypoints", "points": [[25, 5]], "route": {}}}}}]}})",
                    route));
    trial.let_bots_play();
    CHECK(real(trial.position(0).x) == near(route ? 25 : 9.6, 0.3));
}

TEST_CASE("a sidestep does not flee from one hazard into another") {
    const auto anywhere = [](Vec2) { return true; };
    const Hazard grenade{{at(-2, 0), metres(9)}, {}, sidestep_time};
    const Hazard fire{{at(11, 0), metres(4)}, {}, seconds(1)};
    CHECK(sidestep_velocity(std::array{grenade}, {}, metres(6), 0, anywhere) == at(6, 0));
    const Vec2 velocity = sidestep_velocity(std::array{grenade, fire}, {}, metres(6), 0, anywhere);
    CHECK(!contains(grenade.area, velocity + velocity));
    CHECK(!clip({}, velocity + velocity, fire.area));

    // 25 m away at 20 m/s, it passes 1 m from a walker who stays, and runs down one who flees
    // ahead.
    const std::array car{Hazard{{at(-25, 1), metres(3)}, at(20, 0)}};
    CHECK(real(peril(car, {}, {})) == Approx(2).margin(0.01));
    CHECK(peril(car, {}, at(6, 0)) > 0);
    CHECK(peril(car, {}, sidestep_velocity(car, {}, metres(6), 0, anywhere)) == 0);
}

TEST_CASE("a survivor gets out of a vehicle's way") {
    const std::string bot = GENERATE("idle", "survivor");
    Trial trial(fmt::format(
        R"({{"extends": "base", "flight": null, "loot": null, "airdrops": null, {}
        "map": {{"size": [600, 200]}}, "vehicles": {{"placed": [{{"type": "pickup", "position": [20, 100]}}]}},
        "bots": {{"temperaments": {{"still": {{"share": 0, "rest_time": 600}}}}}},
        "agents": [{{"position": [20, 101], "bot": "idle"}}, {{"position": [300, 100], "bot": {}}}]}})",
        calm_zone,
        bot == "idle" ? R"("idle")" : R"({"name": "survivor", "temperament": "still"})"));
    trial.let_bots_play(30);
    const Vec2 start = at(20, 100);
    trial.order(Mount{0, 0});
    trial.let_bots_play(0.05);
    trial.order(Drive{0, start + scale(trial.position(1) - start, 3, 2), metres(20)});
    trial.let_bots_play(25);
    CHECK(trial.all<VehicleHit>().empty() == (bot == "survivor"));
}
