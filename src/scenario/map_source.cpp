#include "scenario/map_source.hpp"

namespace ringfall {
namespace {

constexpr std::array<std::string_view, 1> generator_names{"island"};

constexpr auto terrain_names = [] {
    std::array<std::string_view, terrain_kinds.size()> names;
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = terrain_kinds[i].name;
    return names;
}();

Keys import_keys(MapSource& m) {
    return {
        required(key("file", "A Moving AI, Tiled or PNG map, relative to the scenario", m.file)),
    };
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

Keys keys_of(MapSource& m) {
    const Key size = required(key("size", "A map needs [width, height], or rows, or a file", m.size,
                                  Range{min_cell_size, max_map_side, "m"}));
    const Key cell_size = key("cell_size", "The side of a cell", m.cell_size,
                              Range{min_cell_size, max_cell_size, "m"});
    switch (m.kind) {
        case MapSource::Kind::drawn:
            return {key("rows", "One text a row, one symbol a cell", m.rows), cell_size};
        case MapSource::Kind::generated:
            return {key("generate", "The generator", m.generator, generator_names), size, cell_size,
                    key("seed", "The map's own seed", m.seed),
                    key("revision", "The generator's revision", m.revision,
                        whole_numbers(1, island_revision))};
        case MapSource::Kind::imported: return import_keys(m) + Keys{cell_size};
        case MapSource::Kind::flat: break;
    }
    return {size, cell_size};
}

MapLayers build_layers(const MapSource& m) {
    std::string path = "map.size";
    try {
        switch (m.kind) {
            case MapSource::Kind::drawn:
                path = "map.rows";
                return drawn_layers(m.rows, m.cell_size);
            case MapSource::Kind::generated:
                return generate_island({m.size, m.cell_size, m.seed, m.revision});
            case MapSource::Kind::imported: {
                path = "map.file";
                ImportOptions options = m.import;
                options.cell_size = m.cell_size;
                return import_map(m.file, options);
            }
            case MapSource::Kind::flat: break;
        }
        return flat_layers(m.size, m.cell_size);
    } catch (const Error& error) {
        throw KeyError(path, error.what());
    }
}

}  // namespace ringfall
