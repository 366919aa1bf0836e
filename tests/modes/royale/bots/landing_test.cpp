#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// The distances from each landing to the nearest enemy's, in order.
std::vector<double> gaps_to_enemies(std::string_view keys) {
    const GamePtr game = game_from(fmt::format(
        R"({{"extends": "base", "map": {{"generate": "island", "size": [2000, 2000]}}, "vehicles": null,
            "melee": null, {}}})",
        keys));
    std::vector<double> gaps;
    for (Seed seed = 0; seed < 3; ++seed) {
        Trial trial(game, seed);
        trial.let_bots_play(85);
        const std::vector<Landed> landings = trial.all<Landed>();
        REQUIRE_FALSE(landings.empty());
        for (const Landed& own : landings) {
            double gap = 1e9;
            for (const Landed& other : landings) {
                if (trial.world().are_enemies(own.agent, other.agent))
                    gap = std::min(gap, real(distance(own.position, other.position)));
            }
            REQUIRE(gap < 1e9);
            gaps.push_back(gap);
        }
    }
    std::ranges::sort(gaps);
    return gaps;
}

std::string lobby_of(std::string_view temperament) {
    return fmt::format(R"("bots": {{"temperaments": {{"t": {}}}}},
        "agents": [{{"count": 40, "bot": {{"name": "survivor", "temperament": "t"}}}}])",
                       temperament);
}

}  // namespace

TEST_CASE("jumpers give up a place that others head for") {
    const auto heedless = gaps_to_enemies(lobby_of(R"({"hot_drop": 0, "elbow_room": 0})"));
    const auto heedful = gaps_to_enemies(lobby_of(R"({"hot_drop": 0, "elbow_room": 150})"));
    CHECK(heedful[heedful.size() / 4] > 1.5 * heedless[heedless.size() / 4]);
}

TEST_CASE("even a hot drop spreads over the houses") {
    const auto gaps = gaps_to_enemies(lobby_of(R"({"hot_drop": 1})"));
    CHECK(gaps[gaps.size() / 10] > 5);
    CHECK(gaps[gaps.size() / 2] < 60);
}

TEST_CASE("teams can each have a place of their own") {
    const auto gaps = gaps_to_enemies(
        R"("bots": {"own_places": true}, "team_size": 4, "agents": [{"count": 32}])");
    CHECK(gaps.front() > 100);
}

TEST_CASE("a bot lands near the place that its entry names, and misses it as its skill says") {
    const GamePtr game = game_from(R"({"extends": "base", "map": {"size": [900, 900]}, "loot": null,
        "bots": {"skills": {"clumsy": {"landing_error": 20}}},
        "agents": [{"bot": {"name": "survivor", "skill": "clumsy", "landing": [300, 500]}}]})");
    double squares = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        Trial trial(game, seed);
        trial.let_bots_play(70);
        squares += std::pow(real(distance(trial.all<Landed>().at(0).position, at(300, 500))), 2);
    }
    CHECK(std::sqrt(squares / 120) == near(20, 4));
}
