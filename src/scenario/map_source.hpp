#pragma once

#include "engine/scenario/keys.hpp"
#include "io/json.hpp"
#include "map/import/import.hpp"
#include "map/island/island.hpp"

namespace ringfall {

// The key "map": where a scenario's terrain comes from.
struct MapSource {
    enum class Kind { flat, drawn, generated, imported };
    enum class Generator { island };

    Kind kind = Kind::flat;
    Length cell_size = default_cell_size;
    Vec2 size;
    std::vector<std::string> rows;
    Generator generator = Generator::island;
    Seed seed = 1;
    std::int32_t revision = island_revision;
    std::optional<bool> walls;
    std::string file;
    ImportOptions import;
    std::map<std::string, Terrain> tiles;
};

// The kind decides which keys the map has, so it is found first.
MapSource::Kind map_kind_of(const Json& map);

Keys keys_of(MapSource& source);

MapLayers build_layers(const MapSource& source);

// For layers that a replay stored, which hold no walls.
MapLayers with_walls_if_wanted(MapLayers layers, const MapSource& source);

}  // namespace ringfall
