#include "map/import/tiled_roles.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/encoding.hpp"

namespace ringfall::tiled {
namespace {

bool is_called(const Layer& layer, std::string_view name) {
    return layer.name == name || layer.path == name;
}

void check_exists(std::span<const Layer> layers, std::string_view name) {
    if (std::ranges::any_of(layers, [&](const Layer& layer) { return is_called(layer, name); }))
        return;
    std::string known;
    for (const Layer& layer : layers) known += (known.empty() ? "" : ", ") + excerpt(layer.path);
    fail("there is no tile, object or group layer {}; the map has: {}", excerpt(name),
         known.empty() ? "none" : known);
}

// "Wall Layer 2", "walls" and "WALL" all give "wall".
std::string keyword_of(const Layer& layer) {
    std::string word;
    for (const char letter : layer.name) {
        if (letter >= 'A' && letter <= 'Z') word += static_cast<char>(letter - 'A' + 'a');
        if (letter >= 'a' && letter <= 'z') word += letter;
    }
    for (const std::string_view ending : {"layer", "s", "point"}) {
        if (word.ends_with(ending) && word != "grass") word.erase(word.size() - ending.size());
    }
    return word;
}

bool is_for_collisions(const Layer& layer) {
    const std::string word = keyword_of(layer);
    return word == "collision" || word == "collider";
}

// Beside a layer for collisions, walls are only the artwork.
std::optional<Terrain> guessed_terrain(const Layer& layer, bool map_has_collisions) {
    if (is_for_collisions(layer)) return Terrain::blocked;
    const std::string word = keyword_of(layer);
    if (!map_has_collisions && (word == "wall" || word == "obstacle" || word == "solid"))
        return Terrain::blocked;
    if (word == "bridge") return Terrain::road;
    for (std::size_t kind = 0; kind < terrain_kinds.size(); ++kind) {
        if (word == terrain_kinds[kind].name) return static_cast<Terrain>(kind);
    }
    return std::nullopt;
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

    const bool guess = options.layers.empty() && options.tiles.empty();
    const bool has_collisions = std::ranges::any_of(layers, is_for_collisions);
    std::vector<Role> roles;
    for (const Layer& layer : layers) {
        Role role = layer.group < 0 ? Role{} : roles[layer.group];
        const auto own =
            guess ? guessed_terrain(layer, has_collisions) : given_terrain(layer, options);
        if (own) role.terrain = own;
        const std::string word = keyword_of(layer);
        role.spawns |= options.spawn_layer.empty() ? word == "spawn" || word == "spawner"
                                                   : is_called(layer, options.spawn_layer);
        role.loot |=
            options.loot_layer.empty() ? word == "loot" : is_called(layer, options.loot_layer);
        roles.push_back(role);
    }
    return roles;
}

}  // namespace ringfall::tiled
