#pragma once

#include "engine/control/bots.hpp"

namespace ringfall::pursuit {

std::unique_ptr<BotConfig> make_bot_config();

}  // namespace ringfall::pursuit
