#pragma once

#include "replay/diff/json_changes.hpp"
#include "replay/diff/state_diff.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"

namespace ringfall {

// The first command, or event, that two replays disagree on. Each is in its own replay's layouts,
// and absent where that replay has no more in the tick.
struct RecordDifference {
    Tick tick = 0;
    std::array<std::optional<Record>, 2> records;
};

struct TimedEvent {
    Tick tick = 0;
    Event event;
};

// Arrays of two hold the answers for A and for B.
struct Comparison {
    std::vector<JsonChange> header;
    std::array<std::vector<std::string>, 2> own_columns;  // that the other lacks; not compared
    std::vector<Layout> tables;                           // those that are

    // The first tick whose state differs. Where columns differ and this build cannot re-simulate,
    // only keyframes are compared: the true tick is then one of `suspects`.
    std::optional<Tick> tick;
    bool exact_tick = true;
    TickRange suspects;

    // The first tick, from `tick` on, at which both states are known and differ.
    std::optional<Tick> fields_tick;
    std::vector<CellDifference> cells;
    std::array<bool, 2> needs_trace{};  // the state at `tick` is neither stored nor reproducible

    std::optional<Tick> meets_again;
    bool stays_met = false;

    std::optional<RecordDifference> command;
    std::optional<RecordDifference> event;
    std::vector<TimedEvent> context;  // A's last events before anything differs
    bool same_length = true;

    bool identical() const { return !tick && !command && !event && same_length; }
};

// Needs nothing of the builds that wrote them, and simulates only to fill a gap in stored state.
Comparison compare_replays(const Replay& a, const Replay& b);

}  // namespace ringfall
