#pragma once

#include "modes/royale/bots/turn.hpp"

// How bold a bot is. People who keep seeing and hearing enemies grow careful, and those who meet
// nobody go looking. That, and no knowledge of the match, is what paces a crowded map.

namespace ringfall::royale {

// Notes the enemies and sounds of this observation.
void note_enemies(Turn& turn);

// From `one` for a bot that has met nobody lately, down toward 0.
Ratio confidence(const Turn& turn);

// A chance that grows with each mate who is up.
Ratio in_company(const Turn& turn, Ratio alone);

// The chance of a bold choice, given that of a bot who is calm, alone and well equipped.
Ratio boldly(const Turn& turn, Ratio calm);

// A subject for a fixed chance, so that the same question gets a new answer after this long.
std::uint64_t subject_for_period(const Turn& turn, std::uint32_t subject, Seconds lasting);

}  // namespace ringfall::royale
