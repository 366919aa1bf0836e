#pragma once

#include "engine/control/bots.hpp"

namespace ringfall::cells {

std::unique_ptr<BotConfig> make_bot_config();

}  // namespace ringfall::cells
