#pragma once

#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

// Loot regions and other areas that are off the map or have no effect.
std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario);

}  // namespace ringfall::royale
