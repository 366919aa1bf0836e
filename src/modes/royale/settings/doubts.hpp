#pragma once

#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

// Regions that are off the map, and keys that have no effect.
std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario);

}  // namespace ringfall::royale
