#include "engine/state/state_hash.hpp"
#include "modes/tanks/flight.hpp"
#include "modes/tanks/walls.hpp"
#include "play/games.hpp"
#include "support/property.hpp"
#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::tanks;
using namespace testing;

namespace {

using Battle = TestMatch<Commands, Events>;

// Three cells of 100 in a row, and a tank at the centre of each end.
std::string lane_with(std::string_view middle) {
    return fmt::format(R"({{"mode": "tanks", "map": {{"rows": [".{}."], "cell_size": 100}},
        "agents": [{{"position": [50, 50], "radius": 20}}, {{"position": [250, 50], "radius": 20}}]}})",
                       middle);
}

}  // namespace

TEST_CASE("a tank moves 7 a tick, and stops before a wall, water or the edge") {
    Battle battle(lane_with(GENERATE("#", "~")));
    battle.order(Drive{0, Move::right});
    battle.order(Drive{1, Move::up});
    battle.step();
    CHECK(battle[0].position == at(57, 50));
    CHECK(battle[1].position == at(250, 43));
    battle.step(20);
    CHECK(battle[0].position == at(78, 50));
    CHECK(battle[1].position == at(250, 22));
}

TEST_CASE("a bullet flies 10 a tick along the facing, over water but not through a wall") {
    const std::string middle = GENERATE(".", "~", "#");
    Battle battle(lane_with(middle));
    battle.order(Drive{0, Move::right});
    battle.order(Fire{0});
    battle.step();
    battle.order(Drive{0, Move::stay});
    battle.step(40);
    // From 57 to the square's side at 230 takes 17.3 ticks.
    CHECK(battle[1].death_tick == (middle == "#" ? none : 1 + 18));
    CHECK(battle[0].kills == (middle == "#" ? 0 : 1));
}

TEST_CASE("a gun fires no sooner than it is reloaded") {
    Battle battle(R"({"mode": "tanks", "gun": {"reload": 0.25}, "agents": [{}]})");
    for (int tick = 0; tick < 21; ++tick) {
        battle.order(Fire{0});
        battle.step();
    }
    CHECK(battle.all<Shot>().size() == 5);
}

TEST_CASE("two tanks that shoot each other in one tick draw") {
    Battle battle(lane_with("."));
    battle.order(Drive{0, Move::right});
    battle.order(Drive{1, Move::left});
    battle.order(Fire{0});
    battle.order(Fire{1});
    battle.step(40);
    CHECK(battle.match().progress().outcome == Outcome::draw);
    CHECK(battle[0].kills + battle[1].kills == 2);
}

TEST_CASE("a fast bullet stops in the nearest tank, and a small tank cannot jump over one") {
    Battle fast(R"({"mode": "tanks", "agents": [{"position": [90, 9]}, {"position": [80, 9]}, {}],
        "bullets": [{"position": [0, 9], "velocity": [3000, 0], "damage": 100}]})");
    fast.step(5);
    CHECK(fast[0].alive());
    CHECK(fast[1].death_tick == 1);

    Battle head_on(R"({"mode": "tanks", "agents": [{"position": [50, 9]}],
        "bullets": [{"position": [53, 9], "velocity": [-200, 0], "damage": 100}]})");
    head_on.order(Drive{0, Move::right});
    head_on.step();
    CHECK_FALSE(head_on[0].alive());
}

TEST_CASE("bullets pass through team-mates unless fire is friendly") {
    const bool friendly = GENERATE(false, true);
    Battle battle(fmt::format(R"({{"mode": "tanks", "team_size": 2, "friendly_fire": {},
        "agents": [{{"position": [10, 9]}}, {{"position": [90, 9]}}]}})",
                              friendly));
    battle.order(Drive{0, Move::right});
    battle.order(Fire{0});
    battle.step(10);
    CHECK(battle[1].alive() != friendly);
    CHECK(battle[0].kills == 0);
}

TEST_CASE("a bullet that meets two tanks at once favours neither") {
    const GamePtr game =
        game_from(R"({"mode": "tanks", "agents": [{"count": 2, "position": [9, 9]}],
        "bullets": [{"position": [0, 9], "velocity": [200, 0], "damage": 100}]})");
    int first = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        Battle battle(game, seed);
        battle.step();
        first += battle[0].alive() ? 1 : 0;
    }
    CHECK(first == near(200, 40));
}

TEST_CASE("a segment crosses a square where its finely sampled points do") {
    check_property([] {
        const Vec2 from{any_in(-9, 9), any_in(-9, 9)};
        const Vec2 to{any_in(-9, 9), any_in(-9, 9)};
        const int reach = any_in(1, 6);
        constexpr int samples = 2000;  // two crossings lie at least 1/18^2 apart
        std::optional<int> first;
        for (int i = samples; i >= 0; --i) {
            const int x = from.x * (samples - i) + to.x * i;
            const int y = from.y * (samples - i) + to.y * i;
            if (std::max(std::abs(x), std::abs(y)) < reach * samples) first = i;
        }
        RC_ASSERT(crosses(from, to, reach) == first.has_value());
        if (first)
            RC_ASSERT(std::abs(scale(entry(from, to, reach), samples, whole_way) - *first) <= 1);
    });
}

TEST_CASE("walls and lines of fire agree with a look at every cell") {
    const GamePtr game = load_game("tanks");
    const Map& map = *game->scenario.map;
    const Walls walls(map);
    check_property([&] {
        const Vec2 from{metres(any_in(1, 1100)), metres(any_in(1, 700))};
        const Vec2 size{metres(any_in(1, 100)), metres(any_in(1, 100))};
        bool clear = true;
        for (Length y = 0; y < size.y; y += one) {
            for (Length x = 0; x < size.x; x += one)
                clear = clear && map.walkable(map.cell_at(from + Vec2{x, y}));
        }
        RC_ASSERT(walls.clear(from, from + size) == clear);

        // Off the cells' borders, so that no sampled point merely touches one.
        const Vec2 start = from + Vec2{1234, 4321};
        const Vec2 to{metres(any_in(-500, 1700)) + 777, metres(any_in(-500, 1300)) + 333};
        const Vec2 stop = Walls(map).line_of_fire(start, to);
        const auto open = [&](Vec2 point) {
            return map.contains(point) && map.terrain(map.cell_at(point)) != Terrain::blocked;
        };
        for (int i = 1; i < 200 && stop != start; ++i)
            RC_ASSERT(open(start + scale(stop - start, i, 200)));
        const auto near_wall = [&](int x, int y) { return !open(stop + Vec2{x, y}); };
        RC_ASSERT(stop == to || near_wall(9, 9) || near_wall(-9, 9) || near_wall(9, -9) ||
                  near_wall(-9, -9));
    });
}

TEST_CASE("no command, however wild, puts a tank into a wall") {
    const GamePtr game = load_game("tanks");
    const Walls walls(*game->scenario.map);
    for (Seed seed = 0; seed < 5; ++seed) {
        Battle battle(game, seed);
        Random random{seed};
        bool fit = true;
        while (!battle.match().over() && battle.match().tick() < 1000) {
            battle.step_wildly(random);
            for (AgentId id = 0; id < game->scenario.agent_count(); ++id)
                fit = fit && walls.fits(battle[id].position, metres(20));
        }
        CHECK(fit);
        CHECK_FALSE(battle.all<Shot>().empty());
    }
}

TEST_CASE("a state that tanks cannot play on from is refused") {
    const auto [name, field, value, why] =
        GENERATE(table<std::string, std::string, int, std::string>({
            {"tanks", "position.x", -1, "off the map"},
            {"tanks", "facing", none, "no direction"},
            {"agents", "death_tick", 0, "cause of death"},
            {"bullets", "age", 1000, "bullet is impossible"},
            {"bullets", "velocity.x", INT32_MIN, "bullet is impossible"},
        }));
    Battle battle(R"({"mode": "tanks", "agents": [{}],
        "bullets": [{"position": [0, 9], "velocity": [200, 0]}]})");
    CHECK_THROWS_WITH(battle.tamper(name, field, value), mentions(why));
}

TEST_CASE("a crowd of tanks ends as it does when every pair is tested") {
    // The hashes are from a build that had no index.
    const std::vector<std::pair<std::string_view, std::uint64_t>> cases{
        {R"({"mode": "tanks", "map": {"rows": ["..#..", ".....", "#.~.#", ".....", "..#.."],
            "cell_size": 200}, "time_limit": 3, "gun": {"damage": 40, "bullet_radius": 3}, "agents": [
            {"count": 50, "team": "a", "radius": 10, "bot": "random"}, {"count": 50, "radius": 25, "bot": "random"}]})",
         0xa8bf36ba6a86847b},
        {R"({"mode": "tanks", "map": {"size": [900, 900]}, "time_limit": 2, "friendly_fire": true,
            "team_size": 4, "agents": [{"count": 80, "radius": 20, "position": [450, 450], "bot": "random"}]})",
         0x1c1749a82902a7c8},
    };
    for (const auto& [scenario, hash] : cases) {
        Battle crowd(scenario);
        crowd.let_bots_play();
        CHECK(hash_of(crowd.match()) == hash);
    }
}
