#include <map>
#include "map/evenness.hpp"

#include "map/sample_maps.hpp"
#include "support/catch.hpp"

using namespace testing;

namespace {

// Each walkable cell gets the index of the first cell that it connects to.
std::vector<int> flood_labels(const Map& map) {
    std::vector<int> labels(map.costs().size(), -1);
    for (int start = 0; start < std::ssize(labels); ++start) {
        std::vector<Cell> open{{start % map.columns(), start / map.columns()}};
        while (!open.empty()) {
            const auto [x, y] = open.back();
            open.pop_back();
            if (!map.walkable({x, y}) || labels[map.index_of({x, y})] >= 0) continue;
            labels[map.index_of({x, y})] = start;
            open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
        }
    }
    return labels;
}

std::vector<Cell> all_cells(const Map& map) {
    std::vector<Cell> cells(map.costs().size());
    for (int i = 0; i < std::ssize(cells); ++i) cells[i] = {i % map.columns(), i / map.columns()};
    return cells;
}

}  // namespace

TEST_CASE("drawn rows give their terrain and costs") {
    const Map map = drawn_map({".gbr", "#~f."}, metres(2));
    CHECK(map.size() == Vec2{metres(8), metres(4)});
    CHECK(sketch_of(map.layers()) == ".gbr/#~f.");
    CHECK(walking_costs(map.layers()) == std::vector<Cost>{10, 12, 30, 8, 0, 0, 14, 10});
}

TEST_CASE("bad rows and sizes are refused") {
    CHECK_THROWS_WITH(drawn_map({"..", ".x"}), mentions("row 1, column 1: found 'x'"));
    CHECK_THROWS_WITH(drawn_map({"..", "..."}), mentions("row 1: found 3 cells"));
    CHECK_THROWS_WITH(drawn_map({"\x1b"}), mentions("byte 0x1b"));
    CHECK_THROWS_WITH(drawn_map({}), mentions("0 x 0 cells"));
    CHECK_THROWS_WITH(drawn_map({"."}, 0), mentions("cells of 0 m"));
    CHECK_THROWS_WITH(flat_layers(100, 1, max_cell_size), mentions("up to 16384 m"));
}

TEST_CASE("regions agree with a flood fill") {
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        const Map map(random_layers(random, metres(1), one, trial % 2 * 22));
        const std::vector<int> labels = flood_labels(map);
        std::map<int, Region> region_of{{-1, no_region}};
        std::map<Region, int> label_of{{no_region, -1}};
        std::map<int, std::int64_t> sizes;
        std::int64_t largest = 0;
        std::int64_t counted = 0;
        int wrong = 0;
        for (const Cell cell : all_cells(map)) {
            const int label = labels[map.index_of(cell)];
            const Region region = map.regions().at(cell);
            wrong += region_of.emplace(label, region).first->second != region;
            wrong += label_of.emplace(region, label).first->second != label;
            if (label >= 0) largest = std::max(largest, ++sizes[label]);
            if (map.on_mainland(map.center_of(cell)))
                wrong += map.regions().mainland_cell(counted++) != cell;
        }
        REQUIRE(wrong == 0);
        REQUIRE(map.regions().mainland_cells() == largest);
        REQUIRE(counted == largest);
    }
}

TEST_CASE("nearest_in agrees with trying every cell") {
    Random random{2};
    for (int trial = 0; trial < 300; ++trial) {
        const Map map(random_layers(random, metres(3), one, 70));
        const Region region = map.regions().at(map.cell_at(random_point(random, map.size())));
        const Vec2 point = random_point(random, map.size());
        const std::optional<Vec2> found = map.nearest_in(region, point);
        REQUIRE(found.has_value() == (region != no_region));
        if (!found) continue;
        Area best = map.regions().at(map.cell_at(point)) == region ? 0 : INT64_MAX;
        for (const Cell cell : all_cells(map)) {
            if (map.regions().at(cell) == region)
                best = std::min(best, distance_squared(point, map.center_of(cell)));
        }
        REQUIRE(map.regions().at(map.cell_at(*found)) == region);
        REQUIRE(distance_squared(point, *found) == best);
    }
}

TEST_CASE("ground_height interpolates at every cell size") {
    Random random{3};
    for (const Length cell_size : {min_cell_size, 12'345, metres(4), metres(100), max_cell_size}) {
        for (const int relief : {100, int{UINT16_MAX}}) {
            const Map map(random_layers(random, cell_size, 0, relief));
            const double margin = 1 + relief * height_step * 4.0 / 65'536;
            for (int trial = 0; trial < 300; ++trial) {
                const Vec2 point =
                    random_point(random, scale(map.size(), 3, 2)) - scale(map.size(), 1, 4);
                REQUIRE(map.ground_height(point) ==
                        near(exact_height(map.layers(), point.x, point.y), margin));
                const Cell cell = map.cell_at(point);
                REQUIRE(map.ground_height(map.center_of(cell)) ==
                        map.layers().heights[map.index_of(cell)] * height_step);
            }
        }
    }
}

TEST_CASE("a cell costs what its steepest step says") {
    Random random{4};
    for (const Length cell_size : {min_cell_size, metres(1), metres(4), max_cell_size}) {
        const Map map(
            random_layers(random, cell_size, percent(50), cell_size * 3 / 2 / height_step));
        for (const Cell cell : all_cells(map)) {
            const auto [x, y] = cell;
            double slope = 0;
            for (const Cell side : {Cell{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                if (!map.contains(side)) continue;
                const auto& heights = map.layers().heights;
                const int steps = heights[map.index_of(side)] - heights[map.index_of(cell)];
                slope = std::max(slope, std::abs(steps) * double{height_step} / cell_size);
            }
            const double factor = slope > 1 ? 0 : 1 + 2 * std::max(slope - 0.2, 0.0) / 0.8;
            REQUIRE(map.cost(cell) == near(kind_of(map.terrain(cell)).cost * factor, 0.51));
        }
    }
}

TEST_CASE("evenness counts the rings of like cells around each") {
    Random random{7};
    for (int round = 0; round < 40; ++round) {
        const Map map(testing::random_layers(random, metres(1), random.below(percent(3)), 0));
        for (int at = 0; at < map.columns() * map.rows(); ++at) {
            const Cell cell{at % map.columns(), at / map.columns()};
            int rings = most_evenness;
            for (int row = -1; row < map.rows(); ++row) {
                for (int column = -1; column < map.columns(); ++column) {
                    const bool whole =
                        map.contains(Cell{column, row}) && map.contains(Cell{column + 1, row + 1});
                    if (whole && map.cost({column, row}) == map.cost(cell)) continue;
                    const int ring =
                        std::max(std::abs(column - cell.column), std::abs(row - cell.row));
                    rings = std::clamp(ring - 1, 0, rings);
                }
            }
            if (map.evenness(cell) != rings) FAIL("cell " << at << " of round " << round);
        }
    }
    CHECK(Map(flat_layers(40, 40, metres(1))).evenness({20, 20}) == most_evenness);
}
