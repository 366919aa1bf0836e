#include "engine/control/runner.hpp"
#include "modes/tanks/bots/dodging.hpp"
#include "modes/tanks/bots/fields.hpp"
#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::tanks;
using namespace testing;

namespace {

using Battle = TestMatch<Commands, Events>;

// The first tank's question at the start of a match.
struct Puzzle {
    GamePtr game;
    std::unique_ptr<Match> match = start_match(game->scenario, 1);
    Mover mover = mover_of(game->scenario, observe(*match).tanks[0]);

    std::vector<Threat> threats() const {
        std::vector<Threat> all;
        for (const Bullet& bullet : observe(*match).bullets)
            all.push_back({flight_of(bullet, 20), mover.radius + bullet.radius});
        return all;
    }

    // Plays all 5^depth sequences in the match itself. A move into a wall is not one.
    MoveSet exhaustive(int depth, bool any_will_do = false) const {
        const Snapshot start = snapshot_of(*match);
        const Vec2 from = match->summary(0).position;
        MoveSet safe = 0;
        for (const Move move : all_moves) {
            match->step(std::array{Commands::pack(Drive{0, move})});
            const AgentSummary tank = match->summary(0);
            if (tank.alive() && (move == Move::stay || tank.position != from) &&
                (depth == 1 || exhaustive(depth - 1, true) != 0)) {
                safe |= only(move);
            }
            restore(*match, start);
            if (any_will_do && safe != 0) break;
        }
        return safe;
    }
};

Json bullet_at(int x, int y, int east, int south) {
    return {{"position", {x, y}}, {"velocity", {east, south}}, {"damage", 100}};
}

GamePtr lone_tank(const Json& map, const Json& tank, const Json& bullets) {
    return game_from(Json{
        {"mode", "tanks"},
        {"map", map},
        {"time_limit", 6},
        {"agents", Json::array({tank})},
        {"bullets",
         bullets}}.dump());
}

// Nine cells of 40 with some walls, and bullets of any speed and direction.
Puzzle random_puzzle(Random& random) {
    std::vector<std::string> rows(3, "...");
    for (int wall = random.below(4); wall > 0; --wall) {
        const int cell = random.below(9);
        if (cell != 4) rows[cell / 3][cell % 3] = '#';
    }
    Json bullets = Json::array();
    for (int count = random.between(2, 14); count > 0; --count) {
        const int x = random.between(10, 110);
        const int y = random.between(10, 110);
        const int east = random.between(-2, 2) * 100;
        bullets.push_back(bullet_at(x, y, east, random.between(-2, 2) * 100));
    }
    const Json tank{{"position", {60, 60}}, {"radius", random.between(2, 18)}};
    return {lone_tank({{"rows", rows}, {"cell_size", 40}}, tank, bullets)};
}

}  // namespace

TEST_CASE("an exhaustive search of the match itself confirms the dodger's safe moves") {
    Random random{8};
    Lookahead lookahead;
    int hopeless = 0;
    int narrow_escapes = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Puzzle puzzle = random_puzzle(random);
        const Horizon horizon{1 + trial % 6, trial % 5};
        const std::vector<Threat> threats = puzzle.threats();
        const MoveSet truth = puzzle.exhaustive(horizon.depth);
        CAPTURE(trial);
        REQUIRE(lookahead.search_all(puzzle.mover, threats, horizon).safe == truth);
        REQUIRE((lookahead.search_rim(puzzle.mover, threats, horizon).safe & ~truth) == 0);
        const Verdict verdict = lookahead.decide(puzzle.mover, threats, horizon);
        REQUIRE(verdict.best != 0);
        REQUIRE((verdict.safe == 0) == (truth == 0));
        REQUIRE((truth == 0 || (verdict.best & ~truth) == 0));
        hopeless += truth == 0 ? 1 : 0;
        narrow_escapes += std::popcount(truth) == 1 ? 1 : 0;
    }
    CHECK(hopeless > 50);
    CHECK(narrow_escapes > 10);
}

TEST_CASE("where the rim has no escape, the whole search finds one that waits") {
    // A corridor, with a bullet that crosses it on either side of the tank every other tick.
    Json bullets = Json::array();
    for (int y = 0; y <= 120; y += 20) {
        bullets.push_back(bullet_at(183, y, 0, 200));
        bullets.push_back(bullet_at(217, y, 0, 200));
    }
    std::vector<std::string> rows(7, std::string(20, '~'));
    rows[5] = std::string(20, '.');
    const Json map{{"rows", rows}, {"cell_size", 20}};
    const Puzzle puzzle{lone_tank(map, {{"position", {200, 110}}, {"radius", 10}}, bullets)};
    Lookahead lookahead;
    CHECK(lookahead.search_rim(puzzle.mover, puzzle.threats(), {6}).safe == 0);
    CHECK(lookahead.decide(puzzle.mover, puzzle.threats(), {6}).safe == puzzle.exhaustive(6));
    CHECK(puzzle.exhaustive(6) != 0);
}

TEST_CASE("a place is fatal once a bullet that has not hit yet can no longer be escaped") {
    // The tank needs 3 moves to leave the lane, and the bullet comes in the third tick.
    const Puzzle puzzle{lone_tank({{"size", {400, 400}}},
                                  {{"position", {200, 200}}, {"radius", 20}},
                                  Json::array({bullet_at(150, 200, 200, 0)}))};
    Lookahead lookahead;
    const Verdict verdict = lookahead.decide(puzzle.mover, puzzle.threats(), {1, 20});
    CHECK(verdict.safe == puzzle.exhaustive(1));
    CHECK((verdict.safe & only(Move::left)) != 0);
    CHECK(verdict.best != 0);
    CHECK((verdict.best & ~puzzle.exhaustive(7)) == 0);
    const Threat threat = puzzle.threats()[0];
    CHECK_FALSE(inescapable(threat, puzzle.mover, at(200, 200), 0, 20));
    CHECK(inescapable(threat, puzzle.mover, at(193, 200), 1, 20));
    CHECK((puzzle.exhaustive(7) & only(Move::left)) == 0);
}

TEST_CASE("without virtual bullets, the dodger flees from one volley into another") {
    // A long volley splits the field. The near way out is to the west, where a second volley,
    // still far off, leaves no gap; the east is clear.
    Json bullets = Json::array();
    for (int y = 0; y <= 700; y += 20) bullets.push_back(bullet_at(110, y, 0, 200));
    for (int x = 10; x <= 90; x += 20) bullets.push_back(bullet_at(x, 520, 0, 200));
    const auto survives = [&](int foresight) {
        const Json bot{
            {"name", "dodger"}, {"min_depth", 6}, {"max_depth", 6}, {"foresight", foresight}};
        const Json tank{{"position", {100, 800}}, {"radius", 20}, {"bot", bot}};
        const GamePtr game = lone_tank({{"size", {200, 1600}}}, tank, bullets);
        const MatchResult result = play(game->scenario, *game->bot_config->make_bots(), 1);
        return std::pair(result.agents[0].alive(), result.agents[0].position.x);
    };
    CHECK_FALSE(survives(0).first);
    CHECK(survives(0).second < metres(110));
    CHECK(survives(40).first);
}

TEST_CASE("the dodger's depth grows by one under budget, and falls halfway back over it") {
    const Caution caution{.min_depth = 4, .max_depth = 20, .budget = 100};
    CHECK(next_depth(12, 100, caution) == 13);
    CHECK(next_depth(20, 0, caution) == 20);
    CHECK(next_depth(12, 101, caution) == 8);
    CHECK(next_depth(5, 101, caution) == 4);
    CHECK_THROWS_WITH(
        game_from(R"({"mode": "tanks", "agents": [{"bot": {"name": "dodger", "min_depth": 40}}]})"),
        mentions("up to max_depth"));
}

TEST_CASE("the rim's work grows as the square of the depth, and the whole search's as the cube") {
    const Puzzle open{lone_tank({{"size", {900, 900}}}, {{"position", {450, 450}}}, Json::array())};
    Lookahead lookahead;
    const auto growth = [&](auto search) {
        return std::log2(1.0 * (lookahead.*search)(open.mover, {}, {40}).work /
                         (lookahead.*search)(open.mover, {}, {20}).work);
    };
    CHECK(growth(&Lookahead::search_rim) == near(2, 0.1));
    CHECK(growth(&Lookahead::search_all) == near(3, 0.1));
}

TEST_CASE("the dodger survives the fields that can be survived") {
    int survivable = 0;
    int survived = 0;
    int idlers = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        const FieldKind kind{100, 0, seed % 2 == 1};
        const GamePtr field = bullet_field(kind, seed);
        const auto way = way_through(*field);
        const bool alive = bot_survives(*field);
        REQUIRE((way || !alive));
        if (!way) continue;
        Battle proof(field, 1);
        for (const Move move : *way) {
            proof.order(Drive{0, move});
            proof.step();
        }
        REQUIRE(proof[0].alive());
        ++survivable;
        survived += alive ? 1 : 0;
        idlers += bot_survives(*bullet_field(kind, seed, "idle")) ? 1 : 0;
    }
    CHECK(survivable >= 20);
    CHECK(survived >= 0.95 * survivable);
    CHECK(idlers < survivable / 4);
}

TEST_CASE("the dodger drives round a wall to shoot a tank behind it") {
    Battle battle(R"({"mode": "tanks", "time_limit": 20,
        "map": {"rows": ["........", "..####..", ".....#..", "..####..", "........"], "cell_size": 60},
        "agents": [{"position": [270, 150], "radius": 20},
                   {"position": [420, 150], "radius": 20, "bot": "idle"}]})");
    battle.let_bots_play();
    CHECK(battle.match().progress().winner == 0);
    CHECK(battle.all<Shot>().size() <= 3);
}

TEST_CASE("a tank visits its waypoints along the axes") {
    Battle battle(R"({"mode": "tanks", "time_limit": 5, "agents": [{"position": [10, 10],
        "bot": {"name": "waypoints", "points": [[80, 150], [151, 31]]}}]})");
    battle.let_bots_play(30);
    CHECK(battle[0].position == at(80, 150));
    battle.let_bots_play();
    CHECK(battle[0].position == at(150, 31));
}
