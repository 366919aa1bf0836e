#include "map/import/tiled/document.hpp"

#include <cmath>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/text.hpp"
#include "map/import/tiled/values.hpp"
#include "map/layers.hpp"

namespace ringfall::tiled {
namespace {

constexpr std::size_t max_layers = 1024;
constexpr int max_tile_place = 1'000'000;

// Templates and tiles multiply what a few bytes describe.
constexpr std::size_t max_corners = 40'000'000;

[[noreturn]] void refuse_tile_id(const std::string& found) {
    fail("'data': found {}; allowed: tile ids from 0 to {}", found, UINT32_MAX);
}

// As XML lists them: "1,0,7".
std::vector<std::uint32_t> ids_in_text(std::string_view text) {
    std::vector<std::uint32_t> ids;
    for (text = trimmed(text); !text.empty();) {
        const std::string_view word = text.substr(0, text.find(','));
        const std::optional<std::uint64_t> id = parse_unsigned(trimmed(word));
        if (!id || *id > UINT32_MAX) refuse_tile_id(excerpt(trimmed(word)));
        ids.push_back(static_cast<std::uint32_t>(*id));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return ids;
}

// `shift` is the layer's offset, in tiles.
Chunk read_chunk(const Json& source, const Json& layer, Point shift) {
    const auto place = [&](const char* key, double offset) {
        const int own =
            source.contains(key) ? whole_at(source, key, -max_tile_place, max_tile_place) : 0;
        return own + static_cast<int>(std::lround(offset));
    };
    Chunk chunk{place("x", shift.x), place("y", shift.y),
                whole_at(source, "width", 0, max_cells_per_side),
                whole_at(source, "height", 0, max_cells_per_side)};
    const std::string encoding = keyword_at(layer, "encoding");
    const Json& data = member(source, "data");
    if (encoding == "base64") {
        if (!data.is_string()) fail("'data': found {}; expected base64 text", described(data));
        chunk.base64 = data.get<std::string>();
        chunk.compression = keyword_at(layer, "compression");
    } else if (!encoding.empty() && encoding != "csv") {
        fail("found the encoding {}; allowed: csv, base64", excerpt(encoding));
    } else if (data.is_string()) {
        chunk.listed = ids_in_text(data.get_ref<const std::string&>());
    } else {
        for (const Json& id : list_at(source, "data")) {
            if (!is_whole_in(id, 0, UINT32_MAX)) refuse_tile_id(described(id));
            chunk.listed.push_back(id.get<std::uint32_t>());
        }
    }
    return chunk;
}

// What an instance leaves out comes from its template.
Json with_template(const Json& instance, const Template& model) {
    Json merged = model.object;
    for (auto item = instance.begin(); item != instance.end(); ++item) merged[item.key()] = *item;
    return merged;
}

Figure figure_of_tile_object(const Json& source, const TileReference& tile) {
    Point box{number_at(source, "width"), number_at(source, "height")};
    if (box.x == 0 || box.y == 0) box = tile.tile->size;
    Figure figure = figure_of(*tile.tileset, *tile.tile, box, tile_id_at(source, "gid"));
    figure.for_each_shape([&](Shape& shape) {
        for (Point& corner : shape.corners) corner = corner - box * tile.tileset->anchor;
    });
    return figure;
}

// In pixels of its layer.
Object read_object(const Json& instance, Assets& assets) {
    const std::string template_name = text_at(instance, "template");
    const Template* model = template_name.empty() ? nullptr : assets.find_template(template_name);
    const Json merged = model != nullptr ? with_template(instance, *model) : Json();
    const Json& source = model != nullptr ? merged : instance;
    TileReference tile = model != nullptr ? model->tile : TileReference();
    if (instance.contains("gid") && tile_id_at(instance, "gid") != 0)
        tile = assets.tile(tile_id_at(instance, "gid"));

    Object object{.name = text_at(source, "name"), .tile_id = tile.id};
    if (model != nullptr) object.meaning = model->meaning;
    if (tile.tile != nullptr && (model == nullptr || tile.tile != model->tile.tile))
        object.meaning = tile.tile->meaning;
    object.meaning = read_meaning(instance, object.meaning);
    object.figure =
        tile.tile != nullptr ? figure_of_tile_object(source, tile) : Figure{read_shape(source)};
    object.figure.for_each_shape([&](Shape& shape) { place_as_object(shape, source); });
    return object;
}

struct LayerReader {
    Document& document;
    std::size_t corners = 0;

    void read_objects(Layer& layer, const Json& source, Point offset) {
        for (const Json& entry : list_at(source, "objects")) {
            Object& object = layer.objects.emplace_back(read_object(entry, *document.assets));
            object.figure.for_each_shape([&](Shape& shape) {
                for (Point& corner : shape.corners) corner = (corner + offset) / document.grid;
                corners += shape.corners.size();
            });
            if (corners > max_corners)
                fail("the objects have more than the {} corners allowed in all", max_corners);
        }
    }

    void read_tiles(Layer& layer, const Json& source, Point shift) const {
        if (source.contains("chunks")) {
            for (const Json& chunk : list_at(source, "chunks"))
                layer.chunks.push_back(read_chunk(chunk, source, shift));
            return;
        }
        // In XML, an empty layer of an infinite map has no chunk to tell it by.
        const Json& data = member(source, "data");
        const bool blank = data.is_string() && trimmed(data.get_ref<const std::string&>()).empty();
        if (!blank || !document.infinite) layer.chunks.push_back(read_chunk(source, source, shift));
    }

    void read_layers(const Json& list, int group, Point outer_offset) {
        std::vector<Layer>& layers = document.layers;
        for (const Json& source : list) {
            const std::string type = keyword_at(source, "type");
            if (layers.size() == max_layers)
                fail("found more than the {} layers allowed", max_layers);
            const std::string name = text_at(source, "name");
            Layer& layer =
                layers.emplace_back(Layer{name, group < 0 ? name : layers[group].path + "/" + name,
                                          group, type == "imagelayer"});
            Point offset = outer_offset;
            try {
                layer.meaning = read_meaning(source);
                offset = offset + Point{number_at(source, "offsetx"), number_at(source, "offsety")};
                if (type == "objectgroup") {
                    read_objects(layer, source, offset);
                } else if (type == "tilelayer") {
                    read_tiles(layer, source, offset / document.grid);
                } else if (type != "group" && !layer.is_image) {
                    fail("found the type {}; allowed: tilelayer, objectgroup, imagelayer, group",
                         excerpt(type));
                }
            } catch (const Error& error) {
                fail("layer {}: {}", excerpt(layer.path), error.what());
            }
            if (type == "group")
                read_layers(list_at(source, "layers"), narrow(std::ssize(layers) - 1), offset);
        }
    }
};

void check_is_orthogonal_map(const Json& map) {
    if (!map.contains("layers")) {
        const std::string type = map.is_object() ? keyword_at(map, "type") : "";
        fail("found {}; expected a Tiled map", type == "tileset" || map.contains("tilecount")
                                                   ? "a Tiled tileset"
                                               : type == "template" ? "a Tiled template"
                                                                    : "JSON without 'layers'");
    }
    const std::string orientation = keyword_at(map, "orientation");
    if (!orientation.empty() && orientation != "orthogonal") {
        fail("found the orientation {}; only orthogonal maps are supported", excerpt(orientation));
    }
}

}  // namespace

Document parse_document(std::string_view text, const LinkedFileReader& read_linked) {
    const Json map = parse_tiled_file(text);
    check_is_orthogonal_map(map);
    Document document{.infinite = flag_at(map, "infinite")};
    if (!document.infinite) {
        document.columns = whole_at(map, "width", 1, max_cells_per_side);
        document.rows = whole_at(map, "height", 1, max_cells_per_side);
    }
    document.grid = {static_cast<double>(whole_at(map, "tilewidth", 1, max_pixel_place)),
                     static_cast<double>(whole_at(map, "tileheight", 1, max_pixel_place))};
    document.assets = std::make_unique<Assets>(map, document.grid, read_linked);
    LayerReader{document}.read_layers(list_at(map, "layers"), -1, {});
    return document;
}

}  // namespace ringfall::tiled
