#include "map/places.hpp"

#include <set>

#include "map/island/island.hpp"
#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a point belongs to the smallest place that holds it") {
    const std::vector<Place> places{{"town", {metres(50), metres(50)}, metres(40)},
                                    {"tower", {metres(60), metres(50)}, metres(5)},
                                    {"twin", {metres(60), metres(50)}, metres(5)}};
    CHECK(place_at(places, {metres(50), metres(50)}) == 0U);
    CHECK(place_at(places, {metres(65), metres(50)}) == 1U);
    CHECK(place_at(places, {metres(90), metres(50)}) == 0U);
    CHECK_FALSE(place_at(places, {metres(90) + 1, metres(50)}));
    CHECK(place_named(places, "twin") == 2U);
    CHECK_FALSE(place_named(places, "Town"));
}

TEST_CASE("an outline holds just what is inside it, whichever way round it runs") {
    // An L: a square of 20 m without its north-east quarter.
    std::vector<Vec2> corners{{0, 0}, {10, 0}, {10, 10}, {20, 10}, {20, 20}, {0, 20}};
    for (Vec2& corner : corners) corner = scale(corner, one, 1);
    if (GENERATE(false, true)) std::ranges::reverse(corners);
    const Place place = outlined_place("L", corners);
    CHECK(place.center == Vec2{metres(10), metres(10)});
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const Vec2 p = random.point_in({place.center, metres(20)});
        const bool in_square = std::min(p.x, p.y) > 0 && std::max(p.x, p.y) < metres(20);
        REQUIRE(contains(place, p) == (in_square && (p.x < metres(10) || p.y > metres(10))));
    }
}

TEST_CASE("an island's largest settlements get different names, which its hash leaves out") {
    MapLayers layers = generate_island({{metres(2000), metres(2000)}, metres(16), 7});
    REQUIRE(layers.places.size() == 8);
    std::set<std::string> names;
    for (std::size_t i = 0; i < layers.places.size(); ++i) {
        CHECK(Circle{layers.places[i].center, layers.places[i].radius} == layers.towns[i]);
        CHECK(names.insert(layers.places[i].name).second);
    }
    const Hash named = hash_of(layers);
    layers.places.clear();
    CHECK(hash_of(layers) == named);
}
