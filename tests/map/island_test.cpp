#include "map/island/island.hpp"

#include "core/angle.hpp"
#include "map/sample_maps.hpp"
#include "map/trace.hpp"
#include "support/catch.hpp"

using namespace testing;

namespace {

Vec2 sides(int width, int height) {
    return {metres(width), metres(height)};
}

void check_playable(const IslandOptions& options) {
    CAPTURE(options.size.x, options.size.y, options.cell_size, options.seed);
    const Map map(generate_island(options));
    const MapLayers& layers = map.layers();
    REQUIRE(map.size() == options.size);
    REQUIRE(std::ranges::all_of(map.regions().runs(), [&](const Regions::Run& run) {
        return run.region == map.regions().mainland();
    }));
    REQUIRE(map.regions().mainland_cells() / (1.0 * map.columns() * map.rows()) ==
            near(0.65, 0.06));
    REQUIRE_FALSE(layers.towns.empty());
    REQUIRE(std::ranges::is_sorted(layers.towns, std::greater{}, &Circle::radius));
    REQUIRE(std::ranges::all_of(layers.towns,
                                [&](const Circle& town) { return map.on_mainland(town.center); }));
    REQUIRE_FALSE(layers.loot_points.empty());
    REQUIRE(std::ranges::all_of(layers.loot_points, [&](Vec2 point) {
        return map.on_mainland(point) && map.terrain(map.cell_at(point)) == Terrain::building;
    }));
}

}  // namespace

TEST_CASE("islands of every size are connected and settled") {
    Random random{10};
    for (Seed seed = 0; seed < 60; ++seed) {
        const Vec2 size =
            sides(500, 500) +
            random_point(random, sides(1, 1) + scale(sides(40, 40), static_cast<int>(seed), 1));
        check_playable(
            {size, std::array{metres(4), metres(4), 25'001, metres(16)}[seed % 4], seed});
    }
    check_playable({sides(500, 500), centimetres(50), UINT64_MAX});
    check_playable({sides(4000, 4000)});
    check_playable({{max_map_side, min_island_side}});
    check_playable({{max_map_side, max_map_side}, metres(16)});
}

TEST_CASE("the 8 km island has the make-up of a battle-royale map") {
    const Map map(generate_island({sides(8000, 8000)}));
    const MapLayers& layers = map.layers();
    CHECK(layers.loot_points.size() == near(5000, 1000));
    const auto towns_from = [&](int radius) {
        return std::ranges::count_if(layers.towns,
                                     [&](Circle town) { return town.radius >= metres(radius); });
    };
    CHECK(towns_from(150) == near(6, 2));
    CHECK(towns_from(60) == near(35, 10));
    CHECK(towns_from(0) == near(400, 80));

    std::vector<Cost> roads(layers.terrain.size());
    int easy = 0;
    for (int i = 0; i < std::ssize(roads); ++i) {
        const Terrain terrain = layers.terrain[i];
        roads[i] = terrain == Terrain::road;
        easy += map.cost({i, 0}) != impassable && map.cost({i, 0}) == kind_of(terrain).cost;
    }
    CHECK(easy > 0.85 * map.regions().mainland_cells());
    const Regions network(roads, map.columns(), map.rows());
    for (int i = 0; i < towns_from(60); ++i)
        CHECK(network.at(map.cell_at(layers.towns[i].center)) == network.mainland());
}

TEST_CASE("hills alone often block sight at 100 to 300 m") {
    MapLayers layers = generate_island({sides(4000, 4000)});
    std::ranges::fill(layers.terrain, Terrain::plain);
    const Map bare(layers);
    Random random{11};
    int hidden = 0;
    for (int ray = 0; ray < 2000; ++ray) {
        const Vec2 eye = random.point_in({sides(2000, 2000), metres(1200)});
        const Angle direction = random.below(full_turn);
        const Vec2 target = eye + polar(direction, random.between(metres(100), metres(300)));
        hidden +=
            !in_sight(bare, bare.above_ground(eye, 16'000), bare.above_ground(target, 16'000));
    }
    CHECK(hidden / 2000.0 == near(0.45, 0.25));
}

// Replays hold only an island's options and hash. If this fails, the change needs a new revision.
TEST_CASE("a seed keeps its island") {
    const auto hash_under = [](int revision) {
        return to_hex(hash_of(generate_island({.size = sides(3000, 2000), .revision = revision})));
    };
    CHECK(hash_under(1) == "bf71ca83ad01af34");
    CHECK(hash_under(2) == "c5303bc96122c03d");
    CHECK(generate_island({sides(600, 600), metres(4), 2}) != generate_island({sides(600, 600)}));
}

TEST_CASE("impossible islands are refused") {
    CHECK_THROWS_WITH(generate_island({sides(499, 2000)}), mentions("500 to 16384 m"));
    CHECK_THROWS_WITH(generate_island({sides(2000, 16'385)}), mentions("500 to 16384 m"));
    CHECK_THROWS_WITH(generate_island({sides(8192, 2000), metres(1)}), mentions("2 to 16 m"));
    CHECK_THROWS_WITH(generate_island({sides(2000, 2000), metres(17)}), mentions("cells of 17 m"));
    CHECK_THROWS_WITH(generate_island({.size = sides(2000, 2000), .revision = 0}),
                      mentions("revision 0"));
}
