#pragma once

#include <optional>

#include "map/import/import.hpp"
#include "map/import/tiled/document.hpp"

namespace ringfall::tiled {

// What a layer's tiles and objects stand for.
struct Role {
    std::optional<Terrain> terrain;
    bool spawns = false;
    bool loot = false;
    bool places = false;
    bool annotates = false;  // it holds labels, so a "forest" on it is no terrain
};

// One for each layer, from the options or else from its name. Groups pass theirs on to their
// members. Fails if the options name a layer that the map lacks.
std::vector<Role> roles_of(std::span<const Layer> layers, const ImportOptions& options);

}  // namespace ringfall::tiled
