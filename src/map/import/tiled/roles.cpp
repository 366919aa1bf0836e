#include "map/import/tiled/roles.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/encoding.hpp"

namespace ringfall::tiled {
namespace {

bool is_called(const Layer& layer, std::string_view name) {
    return !layer.is_image && (layer.name == name || layer.path == name);
}

void check_exists(std::span<const Layer> layers, std::string_view name) {
    if (std::ranges::any_of(layers, [&](const Layer& layer) { return is_called(layer, name); }))
        return;
    std::string known;
    for (const Layer& layer : layers) {
        if (!layer.is_image) known += (known.empty() ? "" : ", ") + excerpt(layer.path);
    }
    fail("there is no tile, object or group layer {}; the map has: {}", excerpt(name),
         known.empty() ? "none" : known);
}

bool is_for_collisions(const Layer& layer) {
    return !layer.is_image && is_collision_word(keyword_of(layer.name));
}

// Beside a layer for collisions, walls are only the artwork.
std::optional<Terrain> guessed_terrain(const Layer& layer, bool map_has_collisions) {
    const std::string word = keyword_of(layer.name);
    std::optional<Terrain> terrain = meaning_of_word(word).terrain;
    const bool artwork = map_has_collisions && !is_collision_word(word) && word != "blocked";
    if (terrain == Terrain::blocked && artwork) terrain.reset();
    if (layer.meaning.terrain) terrain = layer.meaning.terrain;
    if (layer.meaning.collides == true && terrain != Terrain::water) return Terrain::blocked;
    if (layer.meaning.collides == false && terrain == Terrain::blocked) return std::nullopt;
    return terrain;
}

std::optional<Terrain> given_terrain(const Layer& layer, const ImportOptions& options) {
    auto found = options.layers.find(layer.path);
    if (found == options.layers.end()) found = options.layers.find(layer.name);
    if (found == options.layers.end()) return std::nullopt;
    return found->second;
}

}  // namespace

std::vector<Role> roles_of(std::span<const Layer> layers, const ImportOptions& options) {
    for (const auto& [name, terrain] : options.layers) check_exists(layers, name);
    if (!options.spawn_layer.empty()) check_exists(layers, options.spawn_layer);
    if (!options.loot_layer.empty()) check_exists(layers, options.loot_layer);
    if (options.place_layer) check_exists(layers, *options.place_layer);

    const bool guess = options.layers.empty() && options.tiles.empty();
    const bool has_collisions = std::ranges::any_of(layers, is_for_collisions);
    std::vector<Role> roles;
    for (const Layer& layer : layers) {
        Role role = layer.group < 0 ? Role{} : roles[layer.group];
        const auto own =
            guess ? guessed_terrain(layer, has_collisions) : given_terrain(layer, options);
        if (own) role.terrain = own;
        const std::string word = keyword_of(layer.name);
        const Meaning named = meaning_of_word(word);
        role.spawns |= options.spawn_layer.empty() ? named.spawns || layer.meaning.spawns
                                                   : is_called(layer, options.spawn_layer);
        role.loot |= options.loot_layer.empty() ? named.loot || layer.meaning.loot
                                                : is_called(layer, options.loot_layer);
        const bool is_place_layer =
            options.place_layer ? is_called(layer, *options.place_layer) : word == "place";
        role.places |= is_place_layer;
        role.annotates |= is_place_layer || word == "place";
        roles.push_back(role);
    }
    return roles;
}

}  // namespace ringfall::tiled
