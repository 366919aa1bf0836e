#include "map/island/relief.hpp"

#include <cstdlib>

#include "map/regions.hpp"

namespace ringfall::island {
namespace {

constexpr Ratio land_share = percent(66);
constexpr Length far_from_water = metres(3000);

// A rounded square that falls away steeply at the map's edges, roughened at every scale.
Field outline(Vec2 size, Random& random) {
    Field field(size);
    const Length shorter = std::min(size.x, size.y);
    std::int32_t amplitude = 2 * one;
    for (Length width = shorter / 6; width > node_spacing; width /= 2) {
        add_noise(field, width, amplitude, random);
        amplitude = times(amplitude, percent(58));
    }
    const Length rim = shorter / 10 * 3;
    const auto falloff = [&](int node, Length side) {
        const Length to_edge = std::min(node * node_spacing, side - node * node_spacing);
        if (to_edge < node_spacing) return 16 * one;
        const Ratio outward = scale(std::max(rim - to_edge, 0), one, rim);
        return 2 * times(outward, outward) + scale(shorter / 40, one, to_edge);
    };
    std::vector<std::int32_t> across(field.columns);
    for (int column = 0; column < field.columns; ++column) across[column] = falloff(column, size.x);
    for (int row = 0; row < field.rows; ++row) {
        const std::int32_t down = falloff(row, size.y);
        for (int column = 0; column < field.columns; ++column) {
            field.at(column, row) -= across[column] + down;
        }
    }
    return field;
}

Regions land_above(const Field& field, std::int32_t level) {
    std::vector<Cost> costs(field.values.size());
    for (std::size_t i = 0; i < costs.size(); ++i) {
        costs[i] = field.values[i] > level ? plain_cost : impassable;
    }
    return {costs, field.columns, field.rows};
}

// Lowers the sea until the largest piece of land has its share of the map, and sinks the others.
void flood(Field& land, Vec2 size) {
    const std::int64_t wanted = Area{size.x} * size.y / square(node_spacing) * land_share / one;
    for (Ratio sea = one - scale(wanted, one, std::ssize(land.values));; sea -= percent(1)) {
        const std::int32_t level = quantile(land, sea);
        const Regions regions = land_above(land, level);
        if (regions.mainland_cells() < wanted * 97 / 100) continue;
        for (int row = 0; row < land.rows; ++row) {
            for (int column = 0; column < land.columns; ++column) {
                std::int32_t& value = land.at(column, row);
                value -= level;
                if (value > 0 && regions.at({column, row}) != regions.mainland()) value = -value;
            }
        }
        return;
    }
}

// Broad hills everywhere, and high ridges in a few places.
Field hills(Vec2 size, Random& random) {
    Field field(size);
    add_noise(field, metres(900), metres(50), random);
    add_noise(field, metres(450), metres(45), random);
    add_noise(field, metres(220), metres(28), random);

    Field highland(size);
    add_noise(highland, metres(700), 4 * one, random);
    Field ridges(size);
    add_noise(ridges, metres(330), 2 * one, random);
    add_noise(ridges, metres(130), one * 2 / 3, random);
    const std::int32_t foot = quantile(highland, percent(75));
    for (std::size_t i = 0; i < field.values.size(); ++i) {
        constexpr Length base = metres(35);
        const Length rolling = base + field.values[i];
        const Ratio upland = std::clamp(highland.values[i] - foot, 0, one);
        const Ratio crest = std::max(one * 3 / 2 - std::abs(ridges.values[i]), 0);
        // A smooth maximum with zero, so that the lowest ground levels out above the sea.
        field.values[i] = (rolling + length(Vec2{rolling, base / 2})) / 2 +
                          times(times(metres(60), times(upland, upland)), crest);
    }
    return field;
}

// Two sweeps give each node its distance to the nearest zero, along eight directions.
void spread_distances(Field& field) {
    constexpr Length diagonal = times(node_spacing, 14'142);
    for (const int way : {1, -1}) {
        for (int y = 1; y + 1 < field.rows; ++y) {
            const int row = way > 0 ? y : field.rows - 1 - y;
            for (int x = 1; x + 1 < field.columns; ++x) {
                const int column = way > 0 ? x : field.columns - 1 - x;
                field.at(column, row) =
                    std::min({field.at(column, row), field.at(column - way, row) + node_spacing,
                              field.at(column, row - way) + node_spacing,
                              field.at(column - 1, row - way) + diagonal,
                              field.at(column + 1, row - way) + diagonal});
            }
        }
    }
}

}  // namespace

Ratio Relief::slope_near(Vec2 point) const {
    const auto rise = [&](Vec2 step) {
        return std::abs(heights.near(point + step) - heights.near(point - step));
    };
    return scale(std::max(rise({node_spacing, 0}), rise({0, node_spacing})), one,
                 std::int64_t{2} * node_spacing);
}

Relief raise_relief(Vec2 size, Seed seed) {
    Random coast_random = Random::stream(seed, "island coast");
    Random hill_random = Random::stream(seed, "island hills");
    Relief relief{size, outline(size, coast_random), hills(size, hill_random), Field(size)};
    flood(relief.land, size);
    for (std::size_t i = 0; i < relief.land.values.size(); ++i) {
        relief.to_water.values[i] = relief.land.values[i] > 0 ? far_from_water : 0;
    }
    return relief;
}

void wear_down_to_water(Relief& relief, Seed seed) {
    constexpr Length beach = metres(30);
    spread_distances(relief.to_water);
    Field smooth = relief.to_water;
    for (int pass = 0; pass < 5; ++pass) blur(smooth);

    Random random = Random::stream(seed, "island shores");
    Field rugged(relief.size);
    add_noise(rugged, metres(300), 4 * one, random);
    // The small folds that hide people come last, so that valleys have them too.
    Field folds(relief.size);
    add_noise(folds, metres(110), metres(14), random);
    add_noise(folds, metres(55), metres(7), random);
    for (std::size_t i = 0; i < smooth.values.size(); ++i) {
        if (relief.to_water.values[i] == 0) {
            relief.heights.values[i] = 0;
            continue;
        }
        const Length inland = std::max(smooth.values[i] - beach, 0);
        // Cliffs keep to the sea and lakes, where they shut off no ford.
        const Ratio steepness =
            std::clamp(rugged.values[i] - one * 2 / 3 - 2 * relief.land.values[i], 0, one);
        const Length bluff = times(std::min(2 * inland, metres(45)), steepness);
        const Length ceiling = times(inland, percent(18)) + bluff;
        // A smooth minimum of the hill and the slope that rises from the water.
        Length& height = relief.heights.values[i];
        height = scale(height, ceiling, length(Vec2{height, ceiling}) + 1);
        const Length fold = folds.values[i] + metres(8);
        height = std::max(height + scale(fold, inland, inland + metres(70)), 0);
    }
}

}  // namespace ringfall::island
