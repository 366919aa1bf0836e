#include "scenario/map_source.hpp"

#include "core/decimal.hpp"
#include "map/floor_plan.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

constexpr std::array<std::string_view, 1> generator_names{"island"};

constexpr auto terrain_names = [] {
    std::array<std::string_view, terrain_kinds.size()> names;
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = terrain_kinds[i].name;
    return names;
}();

constexpr Range import_heights_range{0, max_import_height, "m"};

Keys import_keys(MapSource& source) {
    ImportOptions& o = source.import;
    return {
        key("file", "A Moving AI, Tiled or PNG map, relative to the scenario", source.file),
        key("layers", "Tiled: the terrain that each layer means", o.layers, terrain_names),
        key("tiles", "Tiled: the terrain that each tile id means", source.tiles, terrain_names),
        key("ground", "Tiled: the terrain under all layers", o.ground, terrain_names),
        key("spawn_layer", "Tiled: the object layer of spawn points", o.spawn_layer),
        key("loot_layer", "Tiled: the object layer of loot points", o.loot_layer),
        key("place_layer", "Tiled: the object layer of named places", o.place_layer),
        key("height", "Heightmap: the height of white", o.height, import_heights_range),
        key("sea_level", "Heightmap: lower ground is water", o.sea_level, import_heights_range),
    };
}

ImportOptions import_options(const MapSource& source) {
    ImportOptions options = source.import;
    options.cell_size = source.cell_size;
    for (const auto& [name, terrain] : source.tiles) {
        const std::optional<std::uint64_t> id = parse_unsigned(name);
        if (!id || *id > UINT32_MAX)
            reject("map.tiles." + name, "a key that is no number", "a tile's global id");
        options.tiles[static_cast<std::uint32_t>(*id)] = terrain;
    }
    return options;
}

MapLayers ground_layers(const MapSource& source) {
    using enum MapSource::Kind;
    const ImportOptions options = import_options(source);
    try {
        if (source.kind == drawn) return drawn_layers(source.rows, source.cell_size);
        if (source.kind == generated)
            return generate_island({source.size, source.cell_size, source.seed, source.revision});
        if (source.kind == imported) return import_map(source.file, options);
        return flat_layers(source.size, source.cell_size);
    } catch (const Error& error) {
        throw KeyError(source.kind == drawn      ? "map.rows"
                       : source.kind == imported ? "map.file"
                                                 : "map.size",
                       error.what());
    }
}

void add_heights(MapLayers& layers, const HeightSource& source) {
    if (!layers.heights.empty())
        reject("map.heights", "it under a heightmap", "it under a map without heights");
    try {
        import_heights(layers, source.file,
                       {.height = source.height, .sea_level = source.sea_level});
    } catch (const Error& error) {
        throw KeyError("map.heights", error.what());
    }
}

}  // namespace

MapSource::Kind map_kind_of(const Json& map) {
    const auto has = [&map](const char* name) {
        return map.contains(name) && !map[name].is_null();
    };
    if (has("file")) return MapSource::Kind::imported;
    if (has("rows")) return MapSource::Kind::drawn;
    return has("generate") ? MapSource::Kind::generated : MapSource::Kind::flat;
}

Keys keys_of(HeightSource& source) {
    return {
        required(key("file", "It needs a PNG, relative to the scenario", source.file)),
        key("height", "The height of white", source.height, import_heights_range),
        key("sea_level", "Lower open ground is water", source.sea_level, import_heights_range),
    };
}

Keys keys_of(MapSource& source) {
    const Key size = required(key("size", "A map needs [width, height], or rows, or a file",
                                  source.size, Range{min_cell_size, max_map_side, "m"}));
    const Key cell_size = key("cell_size", "The side of a cell", source.cell_size,
                              Range{min_cell_size, max_cell_size, "m"});
    const Key walls =
        key("walls",
            "Whether buildings have walls, rooms, doors and windows; by default as the rules say",
            source.walls);
    const Key heights = key("heights", "A heightmap, stretched under the map", source.heights);
    switch (source.kind) {
        case MapSource::Kind::drawn:
            return {key("rows", "One text a row, one symbol a cell", source.rows), cell_size, walls,
                    heights};
        case MapSource::Kind::generated:
            return {key("generate", "The generator", source.generator, generator_names),
                    size,
                    cell_size,
                    key("seed", "The map's own seed", source.seed),
                    key("revision", "The generator's revision", source.revision,
                        whole_numbers(1, island_revision)),
                    walls};
        case MapSource::Kind::imported:
            return import_keys(source) + Keys{cell_size, walls, heights};
        case MapSource::Kind::flat: break;
    }
    return {size, cell_size, heights};
}

MapLayers build_layers(const MapSource& source) {
    MapLayers layers = ground_layers(source);
    if (source.heights) add_heights(layers, *source.heights);
    return with_walls_if_wanted(std::move(layers), source);
}

MapLayers with_walls_if_wanted(MapLayers layers, const MapSource& source) {
    if (source.walls.value_or(false)) add_walls(layers);
    return layers;
}

Json places_json(std::span<const Place> places) {
    std::vector<PlaceEntry> entries;
    for (const Place& place : places) entries.push_back(entry_of(place));
    return write_keys(slot_of(entries));
}

std::vector<Place> places_of(const Json& scenario, const MapLayers& layers) {
    std::vector<PlaceEntry> entries;
    if (const auto given = scenario.find("places"); given != scenario.end() && !given->is_null())
        read_keys(*given, slot_of(entries), "places");
    return resolve_places(entries, layers);
}

}  // namespace ringfall
