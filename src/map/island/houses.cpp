#include "map/island/houses.hpp"

#include "core/angle.hpp"
#include "map/island/brush.hpp"

namespace ringfall::island {
namespace {

constexpr Length gap_between_houses = metres(4);
constexpr int attempts_per_house = 12;

// Makes one side solid, so that every room stays open to the other three. Returns the rooms.
Plot build_wall(MapLayers& layers, const Plot& house, Random& random) {
    Plot wall = house;
    Plot rooms = house;
    const int side = random.below(4);
    const auto axis = side < 2 ? &Cell::column : &Cell::row;
    if (house.last.*axis - house.first.*axis < 2) return house;
    if (side % 2 == 0) {
        wall.last.*axis = rooms.first.*axis;
        ++(rooms.first.*axis);
    } else {
        wall.first.*axis = rooms.last.*axis;
        --(rooms.last.*axis);
    }
    fill(layers, wall, Terrain::blocked);
    return rooms;
}

void add_loot_points(MapLayers& layers, const Plot& rooms, Random& random) {
    const auto first_new = std::ssize(layers.loot_points);
    for (int left = random.between(1, 3); left > 0; --left) {
        const int column = random.between(rooms.first.column, rooms.last.column);
        const int row = random.between(rooms.first.row, rooms.last.row);
        const Vec2 point = middle_of(layers, {column, row});
        std::vector<Vec2>& points = layers.loot_points;
        if (std::find(points.begin() + first_new, points.end(), point) == points.end()) {
            points.push_back(point);
        }
    }
}

// Discs that overlap within the site, which give it an uneven outline.
std::vector<Circle> quarters_of(const Site& site, Random& random) {
    const Circle whole{site.area.center, site.area.radius - metres(12)};
    if (site.kind == Settlement::compound) return {whole};
    std::vector<Circle> quarters{{whole.center, times(whole.radius, percent(60))}};
    for (int left = 5; left > 0; --left) {
        const Length radius = times(whole.radius, random.between(percent(35), percent(55)));
        quarters.push_back(
            {whole.center + polar(random.below(full_turn), whole.radius - radius), radius});
    }
    return quarters;
}

bool try_house(MapLayers& layers, const Circle& quarter, Random& random, GeneratorFlags flags) {
    const Length width = random.between(metres(9), metres(19));
    const Length depth = random.between(metres(9), metres(19));
    const Vec2 center = random.point_in(quarter);
    const Plot house = plot_around(layers, center, {width, depth});
    if (!is_vacant(layers, house, gap_between_houses)) return false;
    fill(layers, house, Terrain::building);
    const Plot rooms = flags.hollow_houses ? house : build_wall(layers, house, random);
    add_loot_points(layers, rooms, random);
    return true;
}

}  // namespace

void build_houses(MapLayers& layers, std::span<const Site> sites, Seed seed, GeneratorFlags flags) {
    Random random = Random::stream(seed, "island houses");
    for (const Site& site : sites) {
        const std::vector<Circle> quarters = quarters_of(site, random);
        int built = 0;
        for (int left = site.houses * attempts_per_house; left > 0 && built < site.houses; --left) {
            if (try_house(layers, quarters[left % quarters.size()], random, flags)) ++built;
        }
        if (built > 0) layers.towns.push_back(site.area);
    }
}

}  // namespace ringfall::island
