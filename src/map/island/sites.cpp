#include "map/island/sites.hpp"

#include <optional>

#include "core/sort.hpp"

namespace ringfall::island {
namespace {

// The side of the square that each kind of settlement has to itself, sea included.
struct Spacing {
    Length towns = metres(3200);
    Length villages = metres(1450);
    Length compounds = metres(330);
    int least_houses = 1;  // of a compound
    int most_houses = 4;
};

// Games build their small maps more densely, so that a lobby still finds houses to start in.
Spacing dense_spacing(Vec2 size) {
    const Length side = std::min(narrow(square_root(Area{size.x} * size.y)), metres(8000));
    return {metres(3200), metres(1050) + side / 20, metres(250) + side / 100, 2, 6};
}

constexpr Area area_per_house = square(metres(34));

// From the edge of the nearest site, up to `enough`.
Length room_at(Vec2 point, std::span<const Site> sites, Length enough) {
    Length room = enough;
    for (const Site& site : sites) {
        if (within(point, site.area.center, room + site.area.radius)) {
            room = distance(point, site.area.center) - site.area.radius;
        }
    }
    return room;
}

// The best of some random places: far from the others and level.
std::optional<Vec2> find_place(const Relief& relief, std::span<const Site> sites, Length radius,
                               Random& random) {
    std::optional<Vec2> best;
    Length best_merit = 0;
    for (int attempt = 0; attempt < 40 || (!best && attempt < 1000); ++attempt) {
        const Length x = random.below(relief.size.x);
        const Vec2 point{x, random.below(relief.size.y)};
        if (relief.to_water.near(point) < radius) continue;
        const Length room = room_at(point, sites, radius * 12);
        if (room < radius * 2) continue;
        Length unevenness = 0;
        for (const Vec2 side : {Vec2{radius, 0}, {-radius, 0}, {0, radius}, {0, -radius}}) {
            unevenness += std::abs(relief.heights.near(point + side) - relief.heights.near(point));
        }
        const Length merit = room - 15 * unevenness;
        if (best && merit <= best_merit) continue;
        best = point;
        best_merit = merit;
    }
    return best;
}

void add_settlements(std::vector<Site>& sites, Settlement kind, Length spacing,
                     const Relief& relief, Random& random) {
    const bool town = kind == Settlement::town;
    const Area area = Area{relief.size.x} * relief.size.y;
    const int count = std::max(scale(area, 1, square(spacing)), town ? 1 : 0);
    const Length largest =
        town ? std::min(metres(300), relief.shorter_side() / 10 + metres(30)) : metres(115);
    for (int index = 0; index < count; ++index) {
        const Length radius = random.between(times(largest, percent(60)), largest);
        const std::optional<Vec2> place = find_place(relief, sites, radius, random);
        if (place)
            sites.push_back({kind, {*place, radius}, scale(square(radius), 3, area_per_house)});
    }
}

// One in each square of a grid, where there is a place for it.
void add_compounds(std::vector<Site>& sites, const Spacing& spacing, const Relief& relief,
                   Random& random) {
    const std::vector<Site> settlements = sites;
    const Length half = spacing.compounds / 2;
    for (Length y = half; y < relief.size.y; y += spacing.compounds) {
        for (Length x = half; x < relief.size.x; x += spacing.compounds) {
            const int houses = random.between(spacing.least_houses, spacing.most_houses);
            const Length radius = metres(14 + 6 * houses);
            for (int attempt = 0; attempt < 6; ++attempt) {
                const Vec2 point = random.point_in({{x, y}, half - metres(35)});
                if (relief.to_water.near(point) < radius + node_spacing) continue;
                if (relief.slope_near(point) > percent(18)) continue;
                if (room_at(point, settlements, metres(100)) < metres(100)) continue;
                sites.push_back({Settlement::compound, {point, radius}, houses});
                break;
            }
        }
    }
}

}  // namespace

std::vector<Site> choose_sites(const Relief& relief, Seed seed, GeneratorFlags flags) {
    const Spacing spacing = flags.dense_settlements ? dense_spacing(relief.size) : Spacing{};
    Random random = Random::stream(seed, "island sites");
    std::vector<Site> sites;
    add_settlements(sites, Settlement::town, spacing.towns, relief, random);
    add_settlements(sites, Settlement::village, spacing.villages, relief, random);
    add_compounds(sites, spacing, relief, random);

    sort_by(sites, [](const Site& site) { return -site.area.radius; });
    return sites;
}

}  // namespace ringfall::island
