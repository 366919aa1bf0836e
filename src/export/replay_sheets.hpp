#pragma once

#include "export/sheet.hpp"
#include "replay/replay.hpp"

namespace ringfall {

// The sheets are matches, players, events, circle and snapshots, and one for each table of the
// state, which is sampled every `step_ticks` and at the end. Returns a warning if this build cannot
// re-simulate the replay, so that only its keyframes were sampled.
std::optional<std::string> write_replay_sheets(const Replay& replay, Tick step_ticks,
                                               const SheetSink& sink);

}  // namespace ringfall
