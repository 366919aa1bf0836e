#include "engine/state/state_hash.hpp"
#include "modes/pursuit/observation.hpp"
#include "play/games.hpp"
#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::pursuit;
using namespace testing;

namespace {

using Hunt = TestMatch<Commands, Events>;

Hunt hunt_of(std::string_view agents, std::string_view keys = "") {
    return Hunt(fmt::format(R"({{"mode": "pursuit", {} "agents": [{}]}})", keys, agents));
}

Angle heading_of(const Hunt& hunt, std::size_t slot) {
    return observe(hunt.match()).birds[slot].heading;
}

}  // namespace

TEST_CASE("an eagle's half circle is 2 v / w across, at any pace and tick rate") {
    const int rate = GENERATE(20, 64);
    const int slowness = GENERATE(1, 2);
    Hunt hunt = hunt_of(R"({"role": "eagle", "position": [100, 100], "heading": 0})",
                        fmt::format(R"("tick_rate": {},)", rate));
    hunt.order(Steer{0, half_turn - 1, one / slowness});
    hunt.step(6 * rate * slowness);
    CHECK(real(distance(hunt[0].position, at(100, 100))) == near(2 * 5 / (3.14159 / 6), 0.02));
    CHECK(real(to_degrees(heading_of(hunt, 0))) == near(180, 0.1));
}

TEST_CASE("a hen turns on the spot, and an eagle does not") {
    Hunt hunt = hunt_of(
        R"({"role": "eagle", "heading": 0}, {"role": "hen", "heading": 0}, {"role": "chick"})");
    hunt.order(Steer{0, quarter_turn, 0});
    hunt.order(Steer{1, quarter_turn, 0});
    hunt.step(20);
    CHECK(heading_of(hunt, 0) == 0);
    CHECK(heading_of(hunt, 1) == full_turn / 8);
}

TEST_CASE("capture is tested along the swept path, from centre to centre") {
    const double aside = GENERATE(1.99, 2.01);
    Hunt hunt = hunt_of(
        fmt::format(R"({{"role": "eagle", "position": [10, 50], "heading": 0, "speed": 200}},
        {{"role": "chick", "position": [35, {}]}})",
                    50 + aside));
    hunt.order(Steer{0, 0, one});
    hunt.step(10);
    CHECK(hunt[1].death_tick == (aside < 2 ? 3 : none));
    CHECK(hunt[1].death_cause == (aside < 2 ? Cause::captured : Cause::alive));
}

TEST_CASE("the hen's wings stop an eagle, however fast, and let it by outside their span") {
    const int speed = GENERATE(5, 200);
    const double aside = GENERATE(0.0, 2.1);
    Hunt hunt =
        hunt_of(fmt::format(R"({{"role": "eagle", "position": [10, {}], "heading": 0, "speed": {}}},
        {{"role": "hen", "position": [35, 50]}}, {{"role": "chick", "position": [40, 51]}})",
                            50 + aside, speed));
    hunt.order(Steer{0, 0, one});
    hunt.step(200);
    CHECK(hunt[2].alive() == (aside == 0));
    CHECK(hunt.all<Block>().size() == (aside == 0 ? 1 : 0));
    if (aside == 0) CHECK(real(hunt[0].position.x) == near(33, 0.001));
}

TEST_CASE("a hen pushes an eagle before her") {
    Hunt hunt = hunt_of(R"({"role": "eagle", "position": [30, 50]},
        {"role": "hen", "position": [20, 50], "heading": 0}, {"role": "chick"})");
    hunt.order(Steer{1, 0, one});
    hunt.step(80);
    CHECK(hunt[1].position == at(34, 50));
    CHECK(real(hunt[0].position.x) == near(36, 0.001));
}

TEST_CASE("the eagles win together when no chick is left, and the flock at the time limit") {
    const bool close = GENERATE(true, false);
    Hunt hunt = hunt_of(fmt::format(R"({{"role": "eagle", "count": 2, "position": [10, 10]}},
        {{"role": "hen", "position": [90, 90]}}, {{"role": "chick", "position": [10, {}]}})",
                                    close ? 11 : 50),
                        R"("time_limit": 1,)");
    hunt.step(100);
    const Progress& end = hunt.match().progress();
    const Team& winners = hunt.match().scenario().teams.at(end.winner);
    CHECK(end.outcome == Outcome::win);
    CHECK(end.tick == (close ? 1 : 20));
    CHECK(winners.name == (close ? "eagles" : "flock"));
    CHECK(winners.members == (close ? std::vector{0, 1} : std::vector{2, 3}));
    CHECK(hunt[0].kills + hunt[1].kills == (close ? 1 : 0));
}

TEST_CASE("the shipped flock starts in a chain, away from the eagle") {
    const GamePtr game = load_game("pursuit");
    for (Seed seed = 0; seed < 50; ++seed) {
        const Hunt hunt(game, seed);
        for (AgentId id = 2; id < 7; ++id) {
            REQUIRE(real(distance(hunt[id].position, hunt[id - 1].position)) == near(2.5, 0.001));
            REQUIRE(distance(hunt[id].position, hunt[0].position) >= metres(30));
        }
    }
}

TEST_CASE("a pursuit that makes no sense is refused") {
    CHECK_THROWS_WITH(hunt_of("{}"), mentions("needs a role"));
    CHECK_THROWS_WITH(hunt_of(R"({"role": "eagle", "team": "flock"}, {"role": "chick"})"),
                      mentions("one team for all eagles"));
    CHECK_THROWS_WITH(hunt_of(R"({"role": "hen", "team": "a"}, {"role": "chick"})"),
                      mentions("agents.1.team"));
    CHECK_THROWS_WITH(hunt_of(R"({"role": "chick", "bot": "chaser"})"),
                      mentions("\"chaser\" for the role chick; allowed: instinct, follower"));
    CHECK_THROWS_WITH(hunt_of(R"({"role": "hen"})").tamper("birds", "role", 0),
                      mentions("another role"));
    CHECK_THROWS_WITH(hunt_of(R"({"role": "hen"})").tamper("birds", "pace", -1),
                      mentions("impossible"));
}

TEST_CASE("no command, however wild, makes a bird faster or nimbler than it is") {
    const GamePtr game = load_game("pursuit");
    for (Seed seed = 0; seed < 5; ++seed) {
        Hunt hunt(game, seed);
        Random random{seed};
        Length stride = 0;
        Angle turn = 0;
        while (!hunt.match().over() && hunt.match().tick() < 1000) {
            const Vec2 place = hunt[1].position;
            const Angle heading = heading_of(hunt, 1);
            hunt.step_wildly(random);
            stride = std::max(stride, distance(place, hunt[1].position));
            turn = std::max(turn, std::abs(turn_between(heading, heading_of(hunt, 1))));
        }
        CHECK(real(stride) == near(3.5 / 20, 0.001));
        CHECK(real(to_degrees(turn)) == near(45.0 / 20, 0.01));
    }
}

TEST_CASE("a crowd of birds ends as it does when every pair is tested") {
    // The hashes are from a build that had no index.
    const std::vector<std::pair<std::string_view, std::uint64_t>> cases{
        {R"({"mode": "pursuit", "map": {"size": [30, 30]}, "time_limit": 3, "wingspan": 1,
            "capture_radius": 0.2, "line_up": false, "agents": [
            {"role": "eagle", "count": 60, "bot": "chaser"}, {"role": "chick", "count": 60, "bot": "random"},
            {"role": "hen", "count": 120, "speed": 20, "turn_rate": 900, "bot": "random"}]})",
         0xe75e4e5c053fd60b},
        {R"({"mode": "pursuit", "map": {"size": [100, 100]}, "time_limit": 1, "agents": [
            {"role": "eagle", "count": 40, "position": [50, 50], "bot": "random"},
            {"role": "chick", "count": 40, "position": [50, 50], "bot": "random"}]})",
         0x5a94d55bfa00a07e},
        {R"({"mode": "pursuit", "map": {"rows": ["..#..", ".....", "#.~.#", ".....", "..#.."],
            "cell_size": 12}, "time_limit": 1, "agents": [{"role": "chick", "count": 30, "radius": 2},
            {"role": "eagle", "count": 30, "bot": "idle"}, {"role": "hen", "count": 30, "radius": 4}]})",
         0xae500f74d243cb5b},
    };
    for (const auto& [scenario, hash] : cases) {
        Hunt crowd(scenario);
        crowd.let_bots_play();
        CHECK(hash_of(crowd.match()) == hash);
    }
}
