#include "map/import/tiled_document.hpp"

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "map/layers.hpp"

namespace ringfall::tiled {
namespace {

constexpr std::size_t max_text_bytes = std::size_t{64} << 20;
constexpr std::size_t max_values = 20'000'000;  // the largest layer, listed tile by tile
constexpr std::size_t max_layers = 1024;
constexpr std::size_t max_name_bytes = 1024;
constexpr int max_tile_place = 1'000'000;
constexpr int max_pixel_place = 10'000'000;

Json parse_json(std::string_view text) {
    if (text.size() > max_text_bytes) {
        fail("found {} bytes of JSON; allowed: up to {} (save the layers compressed)", text.size(),
             max_text_bytes);
    }
    return parse_long_json_text(text, max_values);
}

std::string described(const Json& value) {
    if (value.is_string()) return excerpt(value.get_ref<const std::string&>());
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return value.dump();
}

const Json& member(const Json& object, const char* key) {
    if (!object.is_object()) fail("found {}; expected an object with '{}'", described(object), key);
    if (!object.contains(key)) fail("'{}' is missing", key);
    return object[key];
}

const Json& list_at(const Json& object, const char* key) {
    const Json& value = member(object, key);
    if (!value.is_array()) fail("'{}': found {}; expected a list", key, described(value));
    return value;
}

// 3.0 is whole too.
bool is_whole_in(const Json& value, double low, double high) {
    if (!value.is_number()) return false;
    const auto number = value.get<double>();
    return number == std::floor(number) && number >= low && number <= high;
}

int whole_at(const Json& object, const char* key, int low, int high) {
    const Json& value = member(object, key);
    if (!is_whole_in(value, low, high)) {
        fail("'{}': found {}; allowed: a whole number from {} to {}", key, described(value), low,
             high);
    }
    return value.get<int>();
}

// Tiled leaves out the members that these read while they are zero, empty or false.
double number_at(const Json& object, const char* key) {
    if (object.is_object() && !object.contains(key)) return 0;
    const Json& value = member(object, key);
    if (!value.is_number() || std::abs(value.get<double>()) > max_pixel_place) {
        fail("'{}': found {}; allowed: a number from -{} to {}", key, described(value),
             max_pixel_place, max_pixel_place);
    }
    return value.get<double>();
}

std::string text_at(const Json& object, const char* key) {
    if (object.is_object() && !object.contains(key)) return {};
    const Json& value = member(object, key);
    if (!value.is_string() || value.get_ref<const std::string&>().size() > max_name_bytes) {
        fail("'{}': found {}; expected a short text", key, described(value));
    }
    return value.get<std::string>();
}

// One of Tiled's own words.
std::string keyword_at(const Json& object, const char* key) {
    return lower_case(trimmed(text_at(object, key)));
}

bool flag_at(const Json& object, const char* key) {
    if (!object.contains(key)) return false;
    if (!object[key].is_boolean())
        fail("'{}': found {}; allowed: true, false", key, described(object[key]));
    return object[key].get<bool>();
}

// Turns the pixels of a layer into tiles of the map.
struct Frame {
    Point tile_size;
    Point offset;

    Point in_tiles(Point pixel) const {
        return {(pixel.x + offset.x) / tile_size.x, (pixel.y + offset.y) / tile_size.y};
    }
};

Chunk read_chunk(const Json& source, const Json& layer, const Frame& frame) {
    const Point shift = frame.in_tiles({});
    const auto place = [&](const char* key, double offset) {
        const int own =
            source.contains(key) ? whole_at(source, key, -max_tile_place, max_tile_place) : 0;
        return own + static_cast<int>(std::lround(offset));
    };
    Chunk chunk{place("x", shift.x), place("y", shift.y),
                whole_at(source, "width", 0, max_cells_per_side),
                whole_at(source, "height", 0, max_cells_per_side)};
    const std::string encoding = keyword_at(layer, "encoding");
    if (encoding == "base64") {
        const Json& data = member(source, "data");
        if (!data.is_string()) fail("'data': found {}; expected base64 text", described(data));
        chunk.base64 = data.get<std::string>();
        chunk.compression = keyword_at(layer, "compression");
        return chunk;
    }
    if (!encoding.empty() && encoding != "csv") {
        fail("found the encoding {}; allowed: csv, base64", excerpt(encoding));
    }
    for (const Json& id : list_at(source, "data")) {
        if (!is_whole_in(id, 0, UINT32_MAX)) {
            fail("'data': found {}; allowed: tile ids from 0 to {}", described(id), UINT32_MAX);
        }
        chunk.listed.push_back(id.get<std::uint32_t>());
    }
    return chunk;
}

// In pixels from the object's position, before it is turned.
std::vector<Point> corners_of(const Json& object) {
    std::vector<Point> corners;
    for (const char* key : {"polygon", "polyline"}) {
        if (!object.contains(key)) continue;
        for (const Json& point : list_at(object, key))
            corners.push_back({number_at(point, "x"), number_at(point, "y")});
        if (!corners.empty()) return corners;
    }
    const double width = number_at(object, "width");
    const double height = number_at(object, "height");
    if (flag_at(object, "ellipse")) {
        constexpr int sides = 32;
        for (int i = 0; i < sides; ++i) {
            const double angle = 2 * std::numbers::pi * i / sides;
            corners.push_back(
                {width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
        }
        return corners;
    }
    const double far_side =
        object.contains("gid") ? -height : height;  // tiles stand on their place
    return {{0, 0}, {width, 0}, {width, far_side}, {0, far_side}};
}

Object read_object(const Json& source, const Frame& frame) {
    const Point place{number_at(source, "x"), number_at(source, "y")};
    const double turn = number_at(source, "rotation") * std::numbers::pi / 180;
    Object object{.outline = corners_of(source)};
    Point sum;
    for (Point& corner : object.outline) {
        corner = frame.in_tiles({place.x + corner.x * std::cos(turn) - corner.y * std::sin(turn),
                                 place.y + corner.x * std::sin(turn) + corner.y * std::cos(turn)});
        sum = {sum.x + corner.x, sum.y + corner.y};
    }
    const auto count = static_cast<double>(object.outline.size());
    object.center = {sum.x / count, sum.y / count};
    if (source.contains("polyline") || flag_at(source, "point")) object.outline.clear();
    return object;
}

void read_contents(Layer& layer, const Json& source, std::string_view type, const Frame& frame) {
    if (type == "objectgroup") {
        for (const Json& object : list_at(source, "objects"))
            layer.objects.push_back(read_object(object, frame));
    } else if (type != "tilelayer") {
        fail("found the type {}; allowed: tilelayer, objectgroup, imagelayer, group",
             excerpt(type));
    } else if (source.contains("chunks")) {
        for (const Json& chunk : list_at(source, "chunks"))
            layer.chunks.push_back(read_chunk(chunk, source, frame));
    } else {
        layer.chunks.push_back(read_chunk(source, source, frame));
    }
}

void read_layers(std::vector<Layer>& layers, const Json& list, int group, const Frame& outer) {
    for (const Json& source : list) {
        const std::string type = keyword_at(source, "type");
        if (type == "imagelayer") continue;
        if (layers.size() == max_layers) fail("found more than the {} layers allowed", max_layers);
        const std::string name = text_at(source, "name");
        layers.push_back({name, group < 0 ? name : layers[group].path + "/" + name, group});
        Frame frame = outer;
        try {
            frame.offset.x += number_at(source, "offsetx");
            frame.offset.y += number_at(source, "offsety");
            if (type != "group") read_contents(layers.back(), source, type, frame);
        } catch (const Error& error) {
            fail("layer {}: {}", excerpt(layers.back().path), error.what());
        }
        if (type == "group")
            read_layers(layers, list_at(source, "layers"), narrow(std::ssize(layers) - 1), frame);
    }
}

}  // namespace

Document parse_document(std::string_view text) {
    const Json map = parse_json(text);
    if (!map.contains("layers")) {
        const bool tileset =
            map.contains("tilecount") || (map.contains("type") && map["type"] == "tileset");
        fail("found {}; expected a Tiled map",
             tileset ? "a Tiled tileset" : "JSON without 'layers'");
    }
    const std::string orientation = keyword_at(map, "orientation");
    if (!orientation.empty() && orientation != "orthogonal") {
        fail("found the orientation {}; only orthogonal maps are supported", excerpt(orientation));
    }
    Document document{.infinite = flag_at(map, "infinite")};
    if (!document.infinite) {
        document.columns = whole_at(map, "width", 1, max_cells_per_side);
        document.rows = whole_at(map, "height", 1, max_cells_per_side);
    }
    const Point tile_size{static_cast<double>(whole_at(map, "tilewidth", 1, max_pixel_place)),
                          static_cast<double>(whole_at(map, "tileheight", 1, max_pixel_place))};
    read_layers(document.layers, list_at(map, "layers"), -1, {tile_size, {}});
    return document;
}

}  // namespace ringfall::tiled
