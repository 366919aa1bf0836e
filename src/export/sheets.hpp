#pragma once

#include "replay/replay.hpp"

// A replay as flat tables ("sheets") in people's units, whatever file they then go to.

namespace ringfall {

struct Sheet {
    std::string name;
    std::vector<std::string> columns;
};

// Plain values, by column.
using SheetRow = std::vector<Json>;
using RowSink = std::function<void(const SheetRow&)>;

// Is asked once for each sheet, before its rows. A sheet that gets no sink is left out.
using SheetSink = std::function<RowSink(const Sheet&)>;

// The sheets are matches, players, events, circle and snapshots, and one for each table of the
// state, which is sampled every `step_ticks` and at the end. Returns a warning if this build cannot
// re-simulate the replay, so that only its keyframes were sampled.
std::optional<std::string> write_sheets(const Replay& replay, Tick step_ticks,
                                        const SheetSink& open);

// The sheet that holds a table of the state, whose own name another sheet may have.
std::string state_sheet_name(const std::string& table);

}  // namespace ringfall
