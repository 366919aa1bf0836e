#pragma once

#include "replay/replay.hpp"

namespace ringfall::cli {

// "ticks", "duration", "outcome" (null if the replay stops early), "winners" and "hash".
Json ending_json(const Replay& replay);

// "win for ada after 21:07 (25340 ticks)".
std::string ending_text(const Replay& replay);

// The header, the ending and what the file holds.
Json summary_json(const Replay& replay);
void print_summary(const Replay& replay);

}  // namespace ringfall::cli
