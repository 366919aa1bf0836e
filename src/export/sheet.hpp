#pragma once

#include <functional>
#include <map>

#include "io/json.hpp"

// Flat tables ("sheets") in people's units, whatever they come from and whatever file they go to.

namespace ringfall {

struct Sheet {
    std::string name;
    std::vector<std::string> columns;
    std::vector<std::string> agent_columns;  // those that hold the name of an agent
    bool main = false;                       // for a file that can hold only one sheet
};

// Plain values, by column.
using SheetRow = std::vector<Json>;
using RowSink = std::function<void(const SheetRow&)>;

// Is asked once for each sheet, before its rows. A sheet that gets no sink is left out.
using SheetSink = std::function<RowSink(const Sheet&)>;

// The match that rows are being written of.
struct RowContext {
    Json seed;
    std::map<std::string, std::string> teams;  // by agent
};

// Adds the column "seed" to each sheet. One that names agents gets "team", for the agent whom a row
// is about, and a column such as "killer_team" for each other. The context must outlive the sinks.
SheetSink with_seed_and_teams(SheetSink open, const RowContext& context);

// The index of a column, which is added unless the sheet has it. As in SQL, case does not count.
std::size_t column_for(Sheet& sheet, const std::string& name);

}  // namespace ringfall
