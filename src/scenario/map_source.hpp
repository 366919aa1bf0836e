#pragma once

#include "engine/scenario/places.hpp"
#include "io/json.hpp"
#include "map/import/import.hpp"
#include "map/island/island.hpp"

namespace ringfall {

// The key "map.heights": a heightmap under a map that has none.
struct HeightSource {
    std::string file;
    Length height = ImportOptions().height;
    Length sea_level = 0;
};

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
    std::optional<HeightSource> heights;
};

// The kind decides which keys the map has, so it is found first.
MapSource::Kind map_kind_of(const Json& map);

Keys keys_of(HeightSource& source);
Keys keys_of(MapSource& source);

MapLayers build_layers(const MapSource& source);

// For layers that a replay stored, which hold no walls.
MapLayers with_walls_if_wanted(MapLayers layers, const MapSource& source);

// As the key "places" would give them.
Json places_json(std::span<const Place> places);

// As Scenario::places, for one who has a scenario's JSON and its map but no game. Faults are
// KeyErrors.
std::vector<Place> places_of(const Json& scenario, const MapLayers& layers);

}  // namespace ringfall
