#include "nav/hierarchy/near_ways.hpp"

#include <map>

#include "core/random.hpp"
#include "map/floor_plan.hpp"
#include "nav/grounds.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace testing;

namespace {

Map small_town(Random& random) {
    MapLayers layers = flat_layers(12, 11, metres(4));
    for (Terrain& terrain : layers.terrain) {
        if (random.chance(percent(40))) terrain = Terrain::building;
        if (random.chance(percent(10))) terrain = Terrain::blocked;
    }
    add_walls(layers);
    return Map(std::move(layers));
}

// By relaxing every step until nothing improves.
std::map<int, Effort> efforts_from(const Map& map, Cell from) {
    std::map<int, Effort> efforts{{map.index_of(from), 0}};
    for (bool improved = true; std::exchange(improved, false);) {
        for (const auto& [at, effort] : efforts) {
            const Cell cell{at % map.columns(), at / map.columns()};
            for (Direction direction = 0; direction < direction_count; ++direction) {
                if (!can_step(map, cell, direction)) continue;
                const Cell next = stepped(cell, direction);
                const Effort total = effort + step_effort(map.cost(next), is_diagonal(direction));
                Effort& best = efforts.try_emplace(map.index_of(next), INT32_MAX).first->second;
                improved = improved || total < best;
                best = std::min(best, total);
            }
        }
    }
    return efforts;
}

}  // namespace

TEST_CASE("a near search among houses finds the cheapest way") {
    Random random{5};
    NearSearch search;
    for (int town = 0; town < 40; ++town) {
        const Map map = small_town(random);
        const Cell from = any_mainland_cell(map, random);
        for (const auto& [at, effort] : efforts_from(map, from)) {
            const Cell to{at % map.columns(), at / map.columns()};
            REQUIRE(search.find(map, from, to, NearSearch::whole_block) == effort);
        }
    }
}

TEST_CASE("a way that was kept is the one that a new search finds") {
    Random random{6};
    const Map map = small_town(random);
    NearWays used(map);
    std::vector<Cell> kept;
    std::vector<Cell> found;
    for (int trip = 0; trip < 20'000; ++trip) {
        const Cell from = any_mainland_cell(map, random);
        const Cell to = any_mainland_cell(map, random);
        const std::optional<Effort> effort = used.find(from, to, &kept);
        if (trip % 20 != 0) continue;
        REQUIRE(NearWays(map).find(from, to, &found) == effort);
        if (effort) REQUIRE(kept == found);
    }
}
