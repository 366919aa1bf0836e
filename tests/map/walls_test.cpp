#include "map/walls.hpp"

#include "map/floor_plan.hpp"
#include "map/island/island.hpp"
#include "map/trace.hpp"
#include "support/catch.hpp"

using namespace ringfall;

namespace {

// One edge, from (4, 0) to (4, 4).
Map map_with_edge(Edge edge) {
    MapLayers layers = flat_layers(2, 1, metres(4));
    layers.walls = {with_edge(no_walls, east_side, edge), with_edge(no_walls, west_side, edge)};
    return Map(std::move(layers));
}

// Where a level ray first meets a wall, by testing every edge of the map.
std::optional<double> first_hit_by_brute_force(const Map& map, Vec3 from, Vec3 to) {
    std::optional<double> first;
    for (int at = 0; at < map.columns() * map.rows(); ++at) {
        for (const CellSide side : {east_side, south_side}) {
            const Cell cell{at % map.columns(), at / map.columns()};
            const Edge edge = edge_at(map.walls_of(cell), side);
            const auto turn = [side](Vec2 v) { return side == east_side ? v : Vec2{v.y, v.x}; };
            const Vec2 a = turn(from.xy());
            const Vec2 b = turn(to.xy());
            const Vec2 middle = turn(map.center_of(cell));
            const double share = (middle.x + map.cell_size() / 2.0 - a.x) / (b.x - a.x);
            const double aside = std::abs(a.y + share * (b.y - a.y) - middle.y);
            const bool opening = edge == Edge::door || (edge == Edge::window && from.z > 12'000);
            if (edge == Edge::open || share < 0 || share > 1 || aside > map.cell_size() / 2.0 ||
                (opening && aside < 8'000))
                continue;
            first = std::min(first.value_or(1), share);
        }
    }
    return first;
}

}  // namespace

TEST_CASE("a ray passes a door, a window above its sill, and the top of any wall") {
    const auto passes = [](Edge edge, int y, int height) {
        const Map map = map_with_edge(edge);
        const Vec3 west{metres(1), centimetres(y), centimetres(height)};
        const Vec3 east{metres(7), centimetres(y), centimetres(height)};
        CHECK(in_sight(map, west, east) == in_sight(map, east, west));
        return !trace(map, west, east).stopped;
    };
    CHECK_FALSE(passes(Edge::wall, 200, 160));
    CHECK(passes(Edge::wall, 200, 410));
    CHECK(passes(Edge::door, 275, 30));
    CHECK_FALSE(passes(Edge::door, 285, 30));
    CHECK_FALSE(passes(Edge::door, 200, 250));
    CHECK(passes(Edge::window, 200, 160));
    CHECK_FALSE(passes(Edge::window, 200, 110));
    const Trace hit = trace(map_with_edge(Edge::wall), {one, one, one}, {7 * one, one, one});
    CHECK(static_cast<double>(hit.reach) / whole_way == near(0.5, 1e-4));
}

TEST_CASE("rays through a town stop where a test of every edge says") {
    Random random{3};
    MapLayers layers = flat_layers(30, 26, metres(4));
    for (Terrain& terrain : layers.terrain) {
        if (random.chance(percent(12))) terrain = Terrain::building;
    }
    add_walls(layers);
    const Map map(std::move(layers));
    int hits = 0;
    int hits_from_above = 0;
    for (int ray = 0; ray < 1500; ++ray) {
        const Length height = ray % 2 == 0 ? 11'000 : 16'000;
        const Vec3 from =
            at_height(random.point_in({{metres(60), metres(52)}, metres(50)}), height);
        const Vec3 to = at_height(
            map.clamp(random.point_in({from.xy(), metres(ray % 3 == 0 ? 110 : 45)})), height);
        const std::optional<double> expected = first_hit_by_brute_force(map, from, to);
        const std::optional<Share> found = first_wall_hit(map, from, to);
        CAPTURE(ray);
        REQUIRE(found.has_value() == expected.has_value());
        if (is_hidden_by_room(map, from.xy(), to.xy())) {
            REQUIRE(found);
            ++hits_from_above;
        }
        if (found) REQUIRE(static_cast<double>(*found) / whole_way == near(*expected, 1e-3));
        hits += found ? 1 : 0;
    }
    CHECK(hits == near(850, 450));
    CHECK(hits_from_above > hits / 8);
}

TEST_CASE("no ray slips into a room by its very corner") {
    MapLayers layers = drawn_layers(std::vector<std::string>{"...", ".b.", "..."}, metres(4));
    add_walls(layers);
    const Map map(std::move(layers));
    for (const Cell cell : {Cell{0, 0}, Cell{2, 0}, Cell{0, 2}, Cell{2, 2}}) {
        const Vec3 outside = at_height(map.center_of(cell), 16'000);
        const Vec3 inside = at_height(map.center_of({1, 1}), 16'000);
        CHECK_FALSE(in_sight(map, outside, inside));
        CHECK_FALSE(in_sight(map, inside, outside));
    }
}

TEST_CASE("an island's houses hide most of their loot points from each other") {
    MapLayers layers = generate_island({{metres(1500), metres(1500)}});
    const Map open(layers);
    add_walls(layers);
    const Map walled(layers);
    int seen_without = 0;
    int seen_with = 0;
    for (const Vec2 a : layers.loot_points) {
        for (const Vec2 b : layers.loot_points) {
            if (a == b || !within(a, b, metres(40))) continue;
            const Vec3 eye = open.above_ground(a, 16'000);
            seen_without += in_sight(open, eye, open.above_ground(b, 16'000)) ? 1 : 0;
            seen_with += in_sight(walled, eye, open.above_ground(b, 16'000)) ? 1 : 0;
        }
    }
    CHECK(seen_with > 0);
    CHECK(seen_with * 3 < seen_without);
}

// Replays hold no walls. If this fails, the change needs a new revision of the rules.
TEST_CASE("a house keeps its floor plan") {
    MapLayers layers = generate_island({{metres(1000), metres(1000)}});
    add_walls(layers);
    CHECK(to_hex(hash_of(layers)) == "9235404680c61ffe");
}
