#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// One thought of the bot that plays to win.
void survive(Turn& turn);

}  // namespace ringfall::royale
