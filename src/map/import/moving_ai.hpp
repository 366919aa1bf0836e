#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "map/cell.hpp"
#include "map/layers.hpp"

namespace ringfall {

// One line of a Moving AI `.scen` file.
struct PathQuery {
    Cell start;
    Cell goal;
    std::int64_t optimal_length = 0;  // in ten-thousandths of a cell
    int columns = 0;                  // of the map that it was made for; 0 if the file does not say
    int rows = 0;
};

// The errors of these name the line.
MapLayers parse_moving_ai_map(std::string_view bytes, Length cell_size);
std::vector<PathQuery> parse_moving_ai_queries(std::string_view bytes);

// The errors of these name the file too.
MapLayers read_moving_ai_map(const std::filesystem::path& path, Length cell_size);
std::vector<PathQuery> read_moving_ai_queries(const std::filesystem::path& path);

}  // namespace ringfall
