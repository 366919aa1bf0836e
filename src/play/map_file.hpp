#pragma once

#include <optional>

#include "map/level.hpp"

namespace ringfall {

// The map of a map file, or of a scenario (a file or a shipped name) with its overrides. The
// overrides of a map file are those of a scenario that holds nothing else: "map.sea_level=20".
// Each is added to `changes` in people's words. The layers' places include the scenario's own.
std::shared_ptr<const Level> load_map(const std::string& name,
                                      std::span<const std::string> overrides,
                                      std::vector<std::string>& changes);

}  // namespace ringfall
