#include "modes/bots.hpp"

#include <stdexcept>

#include "modes/cells/bots/config.hpp"
#include "modes/pursuit/bots/config.hpp"
#include "modes/royale/bots/config.hpp"
#include "modes/tanks/bots/config.hpp"

namespace ringfall {

std::unique_ptr<BotConfig> built_in_bots(std::string_view mode) {
    if (mode == "royale") return royale::make_bot_config();
    if (mode == "tanks") return tanks::make_bot_config();
    if (mode == "cells") return cells::make_bot_config();
    if (mode == "pursuit") return pursuit::make_bot_config();
    throw std::logic_error(fmt::format("the mode {} has no bots", mode));
}

}  // namespace ringfall
