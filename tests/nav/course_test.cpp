#include "nav/hierarchy/course.hpp"

#include "grounds.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("a course's effort, which skips from level to level, is that of its cells") {
    Random random{11};
    MapLayers layers = flat_layers(900, 90, metres(1));
    for (Terrain& terrain : layers.terrain) {
        if (random.chance(percent(15))) terrain = Terrain::blocked;
    }
    const Map map(layers);
    const NavData nav_data(map);
    NearWays near(map);
    std::vector<Cell> cells;
    for (int trip = 0; trip < 100; ++trip) {
        const Cell from = any_mainland_cell(map, random);
        const Cell to = any_mainland_cell(map, random);
        Course course = begin_course(nav_data, near, from, to, cells);
        while (!course.finished) extend_course(nav_data, course, cells);
        Effort sum = 0;
        for (std::size_t i = 1; i < cells.size(); ++i)
            sum += octile(cells[i - 1], cells[i], 10, 14);
        REQUIRE(cells.back() == to);
        REQUIRE(course_effort(nav_data, near, from, to) == sum);
    }
}

TEST_CASE("a short trip fills in only the atlas around it") {
    const Map map(flat_layers(1000, 1000, metres(4)));
    const NavData nav_data(map);
    NearWays near(map);
    const std::size_t empty = nav_data.bytes();
    CHECK(course_effort(nav_data, near, {504, 504}, {536, 504}) == 32 * plain_cost);
    const std::size_t short_trip = nav_data.bytes() - empty;
    course_effort(nav_data, near, {0, 0}, {999, 999});
    CHECK(short_trip * 20 < nav_data.bytes() - empty);
}
