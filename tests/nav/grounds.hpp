#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "map/import/moving_ai.hpp"
#include "map/sample_maps.hpp"
#include "nav/path.hpp"

namespace testing {

// Patches and strips of every terrain, scattered obstacles and sometimes hills.
ringfall::Map random_map(ringfall::Random& random, int columns, int rows,
                         ringfall::Length cell_size = ringfall::metres(1));

// One corridor that winds over the whole map, along its rows.
ringfall::Map winding_map(int columns, int rows);

ringfall::Cell any_cell(const ringfall::Map& map, ringfall::Random& random);
ringfall::Cell any_mainland_cell(const ringfall::Map& map, ringfall::Random& random);

// By the rules alone, in cells. Empty if the path breaks one or does not join the two cells.
std::optional<double> checked_cost(const ringfall::Map& map, const ringfall::Path& path,
                                   ringfall::Cell from, ringfall::Cell to);

// A plain Dijkstra search to every cell; negative where there is no way.
std::vector<double> dijkstra(const ringfall::Map& map, ringfall::Cell from);

struct Sample {
    std::string name;
    ringfall::Map map;
    std::vector<ringfall::PathQuery> queries;
};

// The five Moving AI maps, or none where the data is absent.
std::vector<Sample> moving_ai_samples();

}  // namespace testing
