#include "map/island/roads.hpp"

#include "map/island/brush.hpp"
#include "map/island/router.hpp"

namespace ringfall::island {
namespace {

constexpr Length road_grid = metres(40);
constexpr Length road_width = metres(9);
constexpr Length street_spacing = metres(72);
constexpr Length street_width = metres(7);

// Two places are linked unless a third is nearer to both. That always connects them all.
bool are_neighbours(Vec2 a, Vec2 b, std::span<const Vec2> places) {
    const Area apart = distance_squared(a, b);
    return std::ranges::none_of(places, [&](Vec2 third) {
        return distance_squared(a, third) < apart && distance_squared(b, third) < apart;
    });
}

void lay_streets(MapLayers& layers, const Circle& town) {
    const Length reach = times(town.radius, percent(65));
    const Length outermost = reach / street_spacing * street_spacing;
    for (Length offset = -outermost; offset <= outermost; offset += street_spacing) {
        const Length half =
            narrow(square_root(square(reach) - square(offset))) + street_spacing / 3;
        const Vec2 center = town.center;
        stroke(layers, center + Vec2{-half, offset}, center + Vec2{half, offset}, street_width,
               Terrain::road);
        stroke(layers, center + Vec2{offset, -half}, center + Vec2{offset, half}, street_width,
               Terrain::road);
    }
}

}  // namespace

void lay_roads(MapLayers& layers, std::span<const Site> sites, const Relief& relief) {
    std::vector<Vec2> places;
    for (const Site& site : sites) {
        if (site.kind != Settlement::compound) places.push_back(site.area.center);
        if (site.kind == Settlement::town) lay_streets(layers, site.area);
    }
    Router router(relief.size, road_grid, [&](Vec2 point) {
        if (relief.to_water.near(point) < road_grid * 3 / 4) return 6 * Router::usual_toll;
        return Router::usual_toll - 2 + narrow(square(relief.slope_near(point) / percent(1)) / 14);
    });
    for (std::size_t a = 0; a < places.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (!are_neighbours(places[a], places[b], places)) continue;
            const Route course = router.find(places[a], places[b]);
            router.favour(course);
            const Route road = rounded(course);
            for (std::size_t i = 1; i < road.size(); ++i) {
                stroke(layers, road[i - 1], road[i], road_width, Terrain::road);
            }
        }
    }
}

}  // namespace ringfall::island
