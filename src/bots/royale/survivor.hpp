#pragma once

#include "bots/royale/turn.hpp"

namespace ringfall::royale {

// One thought of the bot that plays to win.
void survive(Turn& turn);

}  // namespace ringfall::royale
