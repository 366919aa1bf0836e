#pragma once

#include "engine/state/record.hpp"
#include "engine/state/snapshot.hpp"
#include "io/json.hpp"

// A match's data in people's units and names, from its schema alone.

namespace ringfall {

// A number, a truth value, a name, or null.
Json value_json(std::int32_t value, const Field& field, const Schema& schema);

// "12.5 m", or with a suffix "12.5 m/s"; but "12.5" in a mode whose lengths are plain numbers.
std::string with_unit(const std::string& length, const Schema& schema,
                      std::string_view suffix = "");

// With its unit: "12.5 m".
std::string value_text(std::int32_t value, const Field& field, const Schema& schema);

// By field; the fields of a point make one array.
Json row_json(std::span<const std::int32_t> row, const Layout& layout, const Schema& schema);

// By table, a list of rows.
Json state_json(const Snapshot& state, const Schema& schema);

// "tick", "time", "kind" and the fields of a command or event.
Json record_json(Tick tick, std::int32_t tick_rate, const Record& record, const Layout& layout,
                 const Schema& schema);

// "victim=ada killer=bob distance=12.5", without the fields that are null.
std::string row_text(std::span<const std::int32_t> row, const Layout& layout, const Schema& schema);

// The same after the record's kind.
std::string record_text(const Record& record, const Layout& layout, const Schema& schema);

// "bob killed ada (rifle, 13 m)" or "ada died (zone)", of a `kill` event.
std::string kill_story(const Event& kill, const Schema& schema);

// Whether some field of the record names this agent.
bool concerns(const Record& record, const Layout& layout, AgentId agent);

// "tick 412 (0:20.60)".
std::string moment_text(Tick tick, std::int32_t tick_rate);

}  // namespace ringfall
