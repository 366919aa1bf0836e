#include "modes/tanks/bots/vicinity.hpp"

#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::tanks;
using namespace testing;

namespace {

// The ids of the rows of least distance, in order. A row with no distance does not count.
template <class Row, class DistanceOf>
std::vector<Id> nearest_ids(std::span<const Row> rows, std::size_t most, DistanceOf distance_of) {
    std::vector<std::pair<Area, Id>> ranked;
    for (const Row& row : rows) {
        if (const std::optional<Area> distance = distance_of(row))
            ranked.emplace_back(*distance, row.id);
    }
    std::ranges::sort(ranked);
    std::vector<Id> ids;
    for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i) ids.push_back(ranked[i].second);
    std::ranges::sort(ids);
    return ids;
}

}  // namespace

TEST_CASE("a tank in a crowd minds the enemies, mates and bullets that a sort puts first") {
    TestMatch<Commands, Events> battle(R"({"mode": "tanks", "map": {"size": [1500, 1500]},
        "team_size": 3, "agents": [{"count": 40, "team": "big", "bot": "random"},
                                   {"count": 30, "bot": "random"}]})");
    battle.let_bots_play(30);
    const Scenario& scenario = battle.match().scenario();
    const Observation field = observe(battle.match());
    REQUIRE(field.bullets.size() > 50);
    const BulletsMinded minded{8, 10, metres(300)};
    Vicinity vicinity;
    for (const Tank& self : field.tanks) {
        const Observation near = vicinity.of(scenario, field, self, minded);
        const auto is_mate = [&](AgentId id) {
            return scenario.roster[id].team == scenario.roster[self.id].team;
        };
        for (const bool mates : {false, true}) {
            const auto distance_of = [&](const Tank& tank) -> std::optional<Area> {
                if (tank.id == self.id || is_mate(tank.id) != mates) return std::nullopt;
                return distance_squared(tank.position, self.position);
            };
            CHECK(nearest_ids(near.tanks, SIZE_MAX, distance_of) ==
                  nearest_ids(field.tanks, Vicinity::most_tanks, distance_of));
        }
        const auto miss_of = [&](const Bullet& bullet) -> std::optional<Area> {
            const Flight flight = flight_of(bullet, scenario.tick_rate);
            const Vec2 miss =
                box_around(flight.position, flight.after(minded.ticks)).nearest(self.position) -
                self.position;
            if (is_mate(bullet.shooter) ||
                std::max(std::abs(miss.x), std::abs(miss.y)) > minded.reach)
                return std::nullopt;
            return dot(miss, miss);
        };
        CHECK(nearest_ids(near.bullets, SIZE_MAX, [](const Bullet&) { return Area{0}; }) ==
              nearest_ids(field.bullets, minded.most, miss_of));
    }
}
