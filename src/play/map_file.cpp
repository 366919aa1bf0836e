#include "play/map_file.hpp"

#include <filesystem>

#include "io/encoding.hpp"
#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "play/overrides.hpp"
#include "scenario/document.hpp"
#include "scenario/game.hpp"
#include "scenario/map_source.hpp"
#include "scenario/read_keys.hpp"

namespace ringfall {
namespace {

// Tiled maps and scenarios both end in .json, so the content decides.
bool is_map_file(const std::string& name) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(name, unknown)) return false;
    const std::string bytes = read_file(name);
    try {
        if (as_utf8(bytes).find("\"tilewidth\"") != std::string::npos) return true;
        const Json json = parse_json_text(bytes);
        return json.contains("layers") || !json.is_object();
    } catch (const Error&) {
        return !name.ends_with(".json");
    }
}

}  // namespace

std::shared_ptr<const Level> load_map(const std::string& name,
                                      std::span<const std::string> overrides,
                                      std::vector<std::string>& changes) {
    const bool bare = is_map_file(name);
    Document document = bare ? Document{name, {{"map", {{"file", name}}}}} : load_document(name);
    for (const std::string& assignment : overrides)
        changes.push_back(apply_override(document, assignment));
    try {
        const Json map = document.json.value("map", Json());
        MapSource source{map_kind_of(map)};
        read_keys(map, slot_of(source), "map");
        if (!bare && !source.walls) source.walls = has_walls_by_default(document.json);
        MapLayers layers = build_layers(source);
        layers.places = places_of(document.json, layers);
        return std::make_shared<Level>(std::move(layers));
    } catch (const KeyError& error) {
        if (bare && error.path() == "map.file") throw;
        fail("{}: {}: {}", document.origin_of(error.path()), error.path(), error.what());
    }
}

}  // namespace ringfall
