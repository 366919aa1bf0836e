#include "map/island/ground.hpp"

#include <optional>

#include "map/island/brush.hpp"
#include "map/map.hpp"

namespace ringfall::island {
namespace {

constexpr Area area_per_rock = square(metres(110));

// Above zero in broad patches that cover this share of the map.
Field patches(Vec2 size, Length width, Ratio share, Random& random) {
    Field field(size);
    add_noise(field, width, 4 * one, random);
    add_noise(field, width * 2 / 5, 2 * one, random);
    add_noise(field, width / 7, one * 2 / 3, random);
    const std::int32_t level = quantile(field, one - share);
    for (std::int32_t& value : field.values) value -= level;
    return field;
}

void clear_around(Field& growth, const Circle& area) {
    const Circle clearing{area.center, area.radius * 3 / 2 + node_spacing};
    growth.for_each_in(clearing, [&](std::int32_t& value, Vec2 position) {
        value -= scale(clearing.radius - distance(position, area.center), 4 * Area{one},
                       clearing.radius);
    });
}

std::optional<Vec2> walkable_center(const MapLayers& layers, std::span<const Cost> costs,
                                    const Circle& town) {
    if (costs[index_in(layers, cell_under(layers, town.center))] != impassable) return town.center;
    const Vec2 reach{town.radius / 2, town.radius / 2};
    std::optional<Vec2> best;
    for_each_cell(
        {cell_under(layers, town.center - reach), cell_under(layers, town.center + reach)},
        [&](Cell cell) {
            if (costs[index_in(layers, cell)] == impassable) return;
            const Vec2 point = middle_of(layers, cell);
            if (!best ||
                distance_squared(point, town.center) < distance_squared(*best, town.center))
                best = point;
        });
    return best;
}

}  // namespace

void lay_ground(MapLayers& layers, const Relief& relief, std::span<const Site> sites, Seed seed) {
    Random random = Random::stream(seed, "island growth");
    Field forest = patches(relief.size, metres(260), percent(24), random);
    const Field grass = patches(relief.size, metres(340), percent(34), random);
    for (const Site& site : sites) clear_around(forest, site.area);

    RowSampler land_rows(relief.land, layers);
    RowSampler height_rows(relief.heights, layers);
    RowSampler forest_rows(forest, layers);
    RowSampler grass_rows(grass, layers);
    layers.heights.resize(layers.terrain.size());
    for (int row = 0; row < layers.rows; ++row) {
        const auto land = land_rows.row(row);
        const auto height = height_rows.row(row);
        const auto wooded = forest_rows.row(row);
        const auto grassy = grass_rows.row(row);
        Terrain* const terrain = &layers.terrain[index_in(layers, {0, row})];
        std::uint16_t* const steps = &layers.heights[index_in(layers, {0, row})];
        for (std::size_t i = 0; i < land.size(); ++i) {
            const Terrain open = grassy[i] > 0 ? Terrain::grass : Terrain::plain;
            const Terrain dry = wooded[i] > 0 ? Terrain::forest : open;
            terrain[i] = land[i] > 0 ? dry : Terrain::water;
            steps[i] = static_cast<std::uint16_t>(height[i] / height_step);
        }
    }
}

void scatter_rocks(MapLayers& layers, Seed seed) {
    Random random = Random::stream(seed, "island rocks");
    for (Area left = Area{layers.size.x} * layers.size.y / area_per_rock; left > 0; --left) {
        const Length x = random.below(layers.size.x);
        const Length y = random.below(layers.size.y);
        const Length width = random.between(metres(3), metres(8));
        const Length depth = random.between(metres(3), metres(8));
        const Plot rock = plot_around(layers, {x, y}, {width, depth});
        if (is_vacant(layers, rock, metres(8))) fill(layers, rock, Terrain::blocked);
    }
}

void keep_only_mainland(MapLayers& layers) {
    std::vector<Cost> costs = walking_costs(layers);
    const Regions regions(costs, layers.columns, layers.rows);
    for (const Regions::Run& run : regions.runs()) {
        if (run.region == regions.mainland()) continue;
        for (int column = run.begin; column < run.end; ++column) {
            const int at = index_in(layers, {column, run.row});
            const bool low = layers.heights[at] * height_step < metres(1);
            layers.terrain[at] = low ? Terrain::water : Terrain::blocked;
            costs[at] = impassable;
        }
    }
    std::erase_if(layers.loot_points, [&](Vec2 point) {
        return costs[index_in(layers, cell_under(layers, point))] == impassable;
    });
    std::vector<Circle> towns;
    for (const Circle& town : layers.towns) {
        const std::optional<Vec2> center = walkable_center(layers, costs, town);
        if (center) towns.push_back({*center, town.radius});
    }
    layers.towns = std::move(towns);
}

}  // namespace ringfall::island
