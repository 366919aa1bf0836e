#include "map/island/rivers.hpp"

#include "core/angle.hpp"
#include "map/island/brush.hpp"

namespace ringfall::island {
namespace {

constexpr Length river_grid = metres(64);
constexpr Length ford_spacing = metres(220);
constexpr Length ford_width = metres(14);

// Points are about 20 m apart.
Length river_width(std::size_t points_from_source) {
    return std::min(metres(8) + centimetres(18) * static_cast<int>(points_from_source), metres(30));
}

// The point in that direction from the map's centre, `outward` of the way to an inscribed ellipse.
Vec2 toward_edge(Vec2 size, Angle direction, Ratio outward) {
    const Vec2 unit = polar(direction, outward);
    return {times(size.x / 2, one + unit.x), times(size.y / 2, one + unit.y)};
}

// Swings from side to side of its course in loops of uneven length.
River meandering(const Route& course, Random& random) {
    const Route middle = rounded(course);
    Route loops = middle;
    Angle phase = 0;
    for (std::size_t i = 2; i + 2 < middle.size(); ++i) {
        phase += random.between(0, full_turn / 6);
        const Vec2 flow = middle[i + 2] - middle[i - 2];
        loops[i] = middle[i] + with_length({-flow.y, flow.x}, polar(phase, metres(42)).y);
    }
    return rounded(loops);
}

void lay_fords(MapLayers& layers, const River& river, const Relief& relief) {
    Length since_ford = 0;
    for (std::size_t i = 1; i + 1 < river.size(); ++i) {
        since_ford += distance(river[i - 1], river[i]);
        if (since_ford < ford_spacing) continue;
        const Vec2 flow = river[i + 1] - river[i - 1];
        const Vec2 across = with_length({-flow.y, flow.x}, river_width(i) / 2 + layers.cell_size);
        if (!relief.on_land(river[i] - across) || !relief.on_land(river[i] + across)) continue;
        stroke(layers, river[i] - across, river[i] + across, ford_width, Terrain::grass);
        since_ford = 0;
    }
}

}  // namespace

std::vector<River> plan_rivers(Relief& relief, Seed seed) {
    Random random = Random::stream(seed, "island rivers");
    Router router(relief.size, river_grid, [&](Vec2 point) {
        if (!relief.on_land(point)) return 1;
        return 3 + narrow(square(relief.heights.near(point) / one) / 150);
    });
    const int count = (relief.size.x + relief.size.y + metres(2000)) / metres(4000);
    const Angle first_direction = random.below(full_turn);
    std::vector<River> rivers;
    for (int index = 0; index < count; ++index) {
        const Angle direction = first_direction + index * full_turn / count;
        const Vec2 source =
            toward_edge(relief.size, direction, random.between(percent(8), percent(22)));
        const Angle bend = random.between(-quarter_turn, quarter_turn) / count;
        const Vec2 sea = toward_edge(relief.size, direction + bend, one);
        River river = meandering(router.find(source, sea), random);

        // It ends in the first water that it meets: the sea, a lake or an earlier river.
        const auto mouth = std::ranges::find_if(
            river, [&](Vec2 point) { return relief.to_water.near(point) == 0; });
        river.resize(std::min<std::size_t>(mouth - river.begin() + 3, river.size()));
        if (river.size() < 16) continue;
        for (std::size_t i = 0; i < river.size(); ++i) {
            const Circle bed{river[i], std::max(river_width(i) / 2, node_spacing * 3 / 4)};
            relief.to_water.for_each_in(bed, [](Length& to_water, Vec2) { to_water = 0; });
        }
        rivers.push_back(std::move(river));
    }
    return rivers;
}

void lay_rivers(MapLayers& layers, std::span<const River> rivers, const Relief& relief) {
    for (const River& river : rivers) {
        for (std::size_t i = 1; i < river.size(); ++i) {
            stroke(layers, river[i - 1], river[i], river_width(i), Terrain::water);
        }
    }
    for (const River& river : rivers) lay_fords(layers, river, relief);
}

}  // namespace ringfall::island
