#include "map/trace.hpp"

#include "core/angle.hpp"
#include "map/island/island.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"

using namespace testing;

namespace {

constexpr Length eye_height = centimetres(160);

Vec3 at_eye(double x, double y) {
    return {static_cast<Length>(x * one), static_cast<Length>(y * one), eye_height};
}

double share_of(const Trace& result) {
    return static_cast<double>(result.reach) / whole_way;
}

// What is around a point of the ray, found without the tracer's help.
struct Sample {
    bool solid = false;
    double cover_density = 0;
};

// `growth` enlarges everything on the map by that length, or shrinks it downward.
Sample sample_at(const MapLayers& map, double x, double y, double z, double growth) {
    if (x < 0 || y < 0 || x > map.size.x || y > map.size.y) return {true};
    const int column = std::min(static_cast<int>(x / map.cell_size), map.columns - 1);
    const int row = std::min(static_cast<int>(y / map.cell_size), map.rows - 1);
    const TerrainKind& kind = kind_of(map.terrain[row * map.columns + column]);
    const double clearance = z - exact_height(map, x, y) - growth;
    if (clearance >= kind.height) return {};
    if (clearance < 0 || kind.sight_depth == 0) return {true};
    return {false, double{one} / kind.sight_depth};
}

// No sample before the stop is solid, something solid is at the stop, and the cover adds up.
bool matches_sampling(const Map& map, Vec3 from, Vec3 to, double slack, double cover_slack) {
    const Trace result = trace(map, from, to);
    const Vec3 way = to - from;
    const auto sample = [&](double t, double growth, Vec2 aside = {}) {
        return sample_at(map.layers(), from.x + t * way.x + aside.x, from.y + t * way.y + aside.y,
                         from.z + t * way.z, growth);
    };
    constexpr int samples = 1000;
    const double reach = share_of(result);
    const double step = reach * std::hypot(way.x, way.y) / samples;
    double cover = 0;
    double doubt = 2 + cover_slack;
    double last_density = 0;
    for (int i = 0; i < samples && reach > 0; ++i) {
        const Sample here = sample(reach * (i + 0.5) / samples, -slack);
        if (here.solid && step * (samples - i - 0.5) > 2) return false;
        cover += here.cover_density * step;
        doubt += std::abs(here.cover_density - last_density) * (step + cover_slack);
        last_density = here.cover_density;
    }
    if (std::abs(cover - result.cover) > doubt) return false;
    if (!result.stopped) return result.reach == whole_way;
    for (const Vec2 aside : {Vec2{3, 3}, {-3, 3}, {3, -3}, {-3, -3}}) {
        if (sample(reach, slack, aside).solid) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("a wall stops a ray at its face, unless the ray passes over it") {
    const Map map = drawn_map({"......#..."});
    const Trace result = trace(map, at_eye(1, 0.5), at_eye(9, 0.5));
    CHECK(result.stopped);
    CHECK(share_of(result) == near(5.0 / 8, 1e-6));
    CHECK(in_sight(map, at_eye(1, 0.5), at_eye(5.999, 0.5)));
    CHECK(in_sight(map, {one, 5000, metres(7)}, {metres(9), 5000, metres(6)}));
    CHECK_FALSE(in_sight(map, at_eye(6.5, 0.5), at_eye(6.5, 0.5)));
    CHECK(in_sight(map, at_eye(10, 1), at_eye(10, 1)));
}

TEST_CASE("water stops nothing, and the edge and the ground stop everything") {
    const Map map = drawn_map({"..~~~~...."});
    CHECK(in_sight(map, at_eye(0, 0), at_eye(10, 1)));
    CHECK(share_of(trace(map, at_eye(2, 0.5), at_eye(18, 0.5))) == near(0.5, 1e-6));
    CHECK(share_of(trace(map, at_eye(2, 0.5), {metres(8), 5000, -3 * eye_height})) ==
          near(0.25, 1e-3));
    CHECK(share_of(trace(map, at_eye(2, 0.5), {metres(2), 5000, -eye_height})) == near(0.5, 1e-3));
    CHECK(trace(map, at_eye(-1, 0.5), at_eye(5, 0.5)).reach == 0);
}

TEST_CASE("light cover hides at its sight depth") {
    const Map map(drawn_layers(std::vector<std::string>(20, std::string(40, 'f')), metres(4)));
    CHECK(in_sight(map, at_eye(10, 10), at_eye(46, 57.9)));
    CHECK_FALSE(in_sight(map, at_eye(10, 10), at_eye(46, 58.1)));
    CHECK(trace(map, at_eye(10, 10), at_eye(130, 10)).cover == 2 * one);
    CHECK(share_of(trace(map, at_eye(10, 10), at_eye(130, 10), one / 2)) == near(0.25, 1e-4));
}

TEST_CASE("no ray leaks through a diagonal wall, even in two legs") {
    std::vector<std::string> rows(24, std::string(24, '.'));
    for (int i = 0; i < 24; ++i) rows[i][23 - i] = '#';
    const Map map = drawn_map(rows);
    Random random{5};
    for (int trial = 0; trial < 3000; ++trial) {
        const int joint = random.between(4, 20);
        const Vec3 corner = at_eye(joint, 24 - joint);
        const Vec3 way = at_height(random_point(random, {metres(3), metres(3)}) + Vec2{1, 1}, 0);
        const Vec3 nudge{random.between(-1, 1), 0, 0};
        REQUIRE_FALSE(in_sight(map, corner - way, corner + way + nudge));
        REQUIRE_FALSE(in_sight(map, corner + way, corner - way + nudge));
        REQUIRE_FALSE((in_sight(map, corner - way, corner) && in_sight(map, corner, corner + way)));
    }
}

TEST_CASE("mirroring or transposing a map changes no trace") {
    Random random{6};
    for (int trial = 0; trial < 60; ++trial) {
        const Map map(random_layers(random, metres(2), percent(15), 0));
        MapLayers mirrored = map.layers();
        MapLayers transposed = flat_layers(map.rows(), map.columns(), metres(2));
        for (int y = 0; y < map.rows(); ++y) {
            for (int x = 0; x < map.columns(); ++x) {
                mirrored.terrain[map.index_of({map.columns() - 1 - x, y})] = map.terrain({x, y});
                transposed.terrain[x * map.rows() + y] = map.terrain({x, y});
            }
        }
        const Map mirror(mirrored);
        const Map transpose(transposed);
        // Whole metres, so that many rays run along borders and through corners.
        const auto any_place = [&] {
            const Vec2 point = random_point(random, {2 * map.columns(), 2 * map.rows()});
            return at_eye(point.x, point.y);
        };
        const auto flip = [&](Vec3 p) { return Vec3{map.size().x - p.x, p.y, p.z}; };
        const auto swap = [](Vec3 p) { return Vec3{p.y, p.x, p.z}; };
        for (int ray = 0; ray < 200; ++ray) {
            const Vec3 from = any_place();
            const Vec3 to = any_place();
            const Trace result = trace(map, from, to);
            CAPTURE(trial, from.x, from.y, to.x, to.y);
            for (const Trace other :
                 {trace(mirror, flip(from), flip(to)), trace(transpose, swap(from), swap(to))}) {
                REQUIRE(other.stopped == result.stopped);
                REQUIRE(std::abs(other.reach - result.reach) <= 2);
                REQUIRE(std::abs(other.cover - result.cover) <= 1);
            }
        }
    }
}

TEST_CASE("traces over rough maps agree with dense sampling") {
    Random random{7};
    int stopped = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Length cell_size =
            std::array{min_cell_size, 12'345, metres(4), max_cell_size}[trial % 4];
        const int relief = std::array{0, 20, 300}[trial % 3];
        const Map map(random_layers(random, cell_size, percent(trial % 5 * 10), relief));
        const double slack = 30 + 8.0 * relief * height_step / cell_size;
        for (int ray = 0; ray < 25; ++ray) {
            const Length lift = random.between(0, metres(ray % 2 == 0 ? 2 : 16));
            const Vec3 from = map.above_ground(random_point(random, map.size()), lift);
            const Vec2 end = random_point(random, scale(map.size(), 11, 10));
            const Vec3 to = map.above_ground(end, random.between(-metres(1), metres(16)));
            CAPTURE(trial, ray);
            REQUIRE(matches_sampling(map, from, to, slack,
                                     std::min(metres(4), cell_size * 3 / 2) / 10.0));
            REQUIRE(in_sight(map, from, to) == !trace(map, from, to, one).stopped);
            stopped += trace(map, from, to).stopped;
        }
    }
    CHECK(stopped == near(1500, 1000));
}

TEST_CASE("sight on an island agrees with traces and with dense sampling") {
    const Map map(generate_island({{metres(2000), metres(2000)}}));
    Random random{8};
    int seen = 0;
    for (int ray = 0; ray < 30'000; ++ray) {
        const Vec3 eye = map.above_ground(random_point(random, map.size()), eye_height);
        const Angle direction = random.below(full_turn);
        const Vec3 target =
            map.above_ground(eye.xy() + polar(direction, random.below(metres(400))), one);
        REQUIRE(in_sight(map, eye, target) == !trace(map, eye, target, one).stopped);
        if (ray < 1000) REQUIRE(matches_sampling(map, eye, target, 30, metres(4) / 10.0));
        seen += in_sight(map, eye, target);
    }
    CHECK(seen == near(15'000, 9000));
}

TEST_CASE("the longest rays over the largest map do not overflow") {
    MapLayers layers = flat_layers({max_map_side, max_map_side}, metres(64));
    std::ranges::fill(layers.terrain, Terrain::building);
    const Map town(layers);
    CHECK(trace(town, at_eye(0, 0), at_eye(21'384, 21'384)).cover ==
          near(16'384 * std::sqrt(2) / 12 * one, 50));

    Random random{9};
    std::ranges::fill(layers.terrain, Terrain::plain);
    for (std::size_t i = 0; i < layers.terrain.size(); ++i)
        layers.heights.push_back(random.below(65'536));
    const Map peaks(layers);
    for (int ray = 0; ray < 300; ++ray) {
        const Vec3 from =
            peaks.above_ground(random_point(random, peaks.size()), metres(ray * 10 + 1));
        const Vec2 end = random_point(random, {metres(26'384), metres(26'384)}) -
                         Vec2{metres(5000), metres(5000)};
        const Vec3 to = at_height(end, random.between(-metres(5000), metres(9000)));
        REQUIRE(matches_sampling(peaks, from, to, 2000, 0));
        REQUIRE(in_sight(peaks, from, to) == !trace(peaks, from, to, one).stopped);
    }
}
