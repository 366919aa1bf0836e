#pragma once

#include "engine/control/bots.hpp"

namespace ringfall {

// The BotCatalog of all modes.
std::unique_ptr<BotConfig> built_in_bots(std::string_view mode);

}  // namespace ringfall
