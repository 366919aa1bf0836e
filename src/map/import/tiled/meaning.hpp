#pragma once

#include <optional>

#include "io/json.hpp"
#include "map/terrain.hpp"

// What the names, classes and custom properties that people give in Tiled stand for.

namespace ringfall::tiled {

struct Meaning {
    std::optional<Terrain> terrain;
    std::optional<bool> collides;
    bool spawns = false;
    bool loot = false;
};

// "Wall Layer 2", "walls" and "WALL" all give "wall".
std::string keyword_of(std::string_view name);

bool is_collision_word(std::string_view keyword);
Meaning meaning_of_word(std::string_view keyword);

// Of a tile, an object or a layer: by its class, and over that by its properties. It keeps what it
// inherits, from a tile or a template, and does not say itself.
Meaning read_meaning(const Json& source, Meaning inherited = {});

}  // namespace ringfall::tiled
