#include "map/import/tiled/assets.hpp"

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/input_file.hpp"
#include "io/warnings.hpp"
#include "map/import/tiled/data.hpp"
#include "map/import/tiled/values.hpp"

namespace ringfall::tiled {
namespace {

// A file names others from its own folder, and on Windows perhaps with backslashes.
std::string linked_path(const std::filesystem::path& from, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (from.parent_path() / name).lexically_normal().generic_string();
}

void warn_of_tileset(const std::string& name, const Error& error) {
    warn(
        fmt::format("the tileset {} cannot be read, so the sizes, properties and collision shapes "
                    "of its tiles are unknown: {}",
                    excerpt(name), error.what()));
}

}  // namespace

Assets::Assets(const Json& map, Point grid, LinkedFileReader read_linked)
    : grid_(grid), read_linked_(std::move(read_linked)), plain_{.usual = {grid}} {
    by_first_id_[0] = &plain_;
    if (!map.contains("tilesets")) return;
    int number = 0;
    for (const Json& source : map["tilesets"]) {
        ++number;
        try {
            const std::uint32_t first =
                source.contains("firstgid") ? tile_id_at(source, "firstgid") : 1;
            const Tileset*& tileset = by_first_id_[first];
            tileset = &plain_;
            tileset = source.contains("source")
                          ? &tileset_in_file(linked_path("", text_at(source, "source")))
                          : &(embedded_[first] = read_tileset(source, grid));
        } catch (const Error& error) {
            warn_of_tileset(fmt::format("#{}", number), error);
        }
    }
}

TileReference Assets::tile(std::uint32_t global_id) const {
    const std::uint32_t id = global_id & max_tile_id;
    const auto& [first, tileset] = *std::prev(by_first_id_.upper_bound(id));
    return {tileset, &tileset->tile(id - first), id};
}

const Template* Assets::find_template(const std::string& name) {
    const auto [entry, is_new] = templates_.try_emplace(linked_path("", name));
    try {
        if (is_new) entry->second = read_template(entry->first);
    } catch (const Error& error) {
        warn(fmt::format("the template {} cannot be read, so its objects have no shape: {}",
                         excerpt(name), error.what()));
    }
    return entry->second ? &*entry->second : nullptr;
}

Json Assets::read_asset(const std::string& path, const char* type) {
    if (!read_linked_) fail("the map is not from a file");
    if (bytes_read_ > max_file_bytes)
        fail("the map's files hold more than the {} bytes allowed in all", max_file_bytes);
    const std::string bytes = read_linked_(path);
    bytes_read_ += bytes.size();
    Json json = parse_tiled_file(bytes);
    const std::string found = keyword_at(json, "type");
    if (!found.empty() && found != type) fail("found a {}; expected a {}", excerpt(found), type);
    return json;
}

const Tileset& Assets::tileset_in_file(const std::string& path) {
    const auto [entry, is_new] = linked_.try_emplace(path, plain_);
    try {
        if (is_new) entry->second = read_tileset(read_asset(path, "tileset"), grid_);
    } catch (const Error& error) {
        warn_of_tileset(path, error);
    }
    return entry->second;
}

// A template counts its tile in a tileset of its own, which the map may number otherwise.
Template Assets::read_template(const std::string& path) {
    const Json source = read_asset(path, "template");
    const Json& object = member(source, "object");
    if (!object.is_object()) fail("'object': found {}", described(object));
    Template result{Json::object(), read_meaning(object)};
    result.object["name"] = text_at(object, "name");
    for (const char* key : {"width", "height", "rotation", "gid", "ellipse", "capsule", "point",
                            "polygon", "polyline"}) {
        if (object.contains(key)) result.object[key] = object[key];
    }
    if (object.contains("text")) result.object["text"] = true;
    if (!object.contains("gid")) return result;
    const Json& link = member(source, "tileset");
    const Tileset& tileset = tileset_in_file(linked_path(path, text_at(link, "source")));
    const std::uint32_t id =
        (tile_id_at(result.object, "gid") & max_tile_id) - tile_id_at(link, "firstgid");
    result.tile = {&tileset, &tileset.tile(id)};
    result.meaning = read_meaning(object, result.tile.tile->meaning);
    for (const auto& [first, known] : by_first_id_) {
        if (known == &tileset) result.tile.id = first + id;
    }
    return result;
}

}  // namespace ringfall::tiled
