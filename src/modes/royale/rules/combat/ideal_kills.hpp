#pragma once

#include "engine/scenario/guns.hpp"
#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

std::vector<GunSpec> guns_of(const Gear& gear);

// For every gun, armour and range. The target has the health of the first entry of "agents".
std::vector<IdealKill> ideal_kills_of(const Settings& settings, const IdealShooting& shooting);

}  // namespace ringfall::royale
