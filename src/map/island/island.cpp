#include "map/island/island.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "map/island/ground.hpp"
#include "map/island/houses.hpp"
#include "map/island/names.hpp"
#include "map/island/relief.hpp"
#include "map/island/rivers.hpp"
#include "map/island/roads.hpp"
#include "map/island/sites.hpp"

namespace ringfall {
namespace {

void check_island_options(const IslandOptions& options) {
    if (options.revision < 1 || options.revision > island_revision) {
        fail("found island revision {}; this build knows revisions 1 to {}", options.revision,
             island_revision);
    }
    const auto [shorter, longer] = std::minmax(options.size.x, options.size.y);
    if (shorter < min_island_side || longer > max_map_side) {
        fail("found an island of {} x {} m; allowed: {} to {} m a side", to_decimal(options.size.x),
             to_decimal(options.size.y), to_decimal(min_island_side), to_decimal(max_map_side));
    }
    const Length finest = narrow(divide_up(longer, max_cells_per_side));
    if (options.cell_size < finest || options.cell_size > max_island_cell_size) {
        fail("found cells of {} m; allowed for an island of this size: {} to {} m",
             to_decimal(options.cell_size), to_decimal(finest), to_decimal(max_island_cell_size));
    }
}

}  // namespace

MapLayers generate_island(const IslandOptions& options) {
    using namespace island;
    check_island_options(options);
    const Seed seed = options.seed;
    const GeneratorFlags flags = flags_of_revision(options.revision);

    // The plan is made in metres, so the cell size changes only the detail.
    Relief relief = raise_relief(options.size, seed);
    const std::vector<River> rivers = plan_rivers(relief, seed);
    wear_down_to_water(relief, seed);
    const std::vector<Site> sites = choose_sites(relief, seed, flags);

    MapLayers layers = flat_layers(options.size, options.cell_size);
    lay_ground(layers, relief, sites, seed);
    lay_rivers(layers, rivers, relief);
    lay_roads(layers, sites, relief);
    build_houses(layers, sites, seed, flags);
    scatter_rocks(layers, seed);
    keep_only_mainland(layers);
    name_towns(layers, seed);
    return layers;
}

}  // namespace ringfall
