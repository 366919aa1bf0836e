#include "export/sheet.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace ringfall {
namespace {

// The first of these for an empty cell fills it.
struct TeamLookup {
    std::size_t agent_column = 0;
    std::size_t team_column = 0;
};

bool is_subject(std::string_view column) {
    return column == "agent" || column == "player" || column == "id";
}

std::vector<TeamLookup> add_team_columns(Sheet& sheet) {
    std::vector<std::string> agents = sheet.agent_columns;
    std::ranges::stable_partition(
        agents, [](const std::string& name) { return is_subject(name) || name == "victim"; });
    std::vector<TeamLookup> lookups;
    for (const std::string& name : agents) {
        const std::size_t column = column_for(sheet, name);
        lookups.push_back({column, column_for(sheet, "team")});
        if (!is_subject(name) && agents.size() > 1)
            lookups.push_back({column, column_for(sheet, name + "_team")});
    }
    return lookups;
}

}  // namespace

SheetSink with_seed_and_teams(SheetSink open, const RowContext& context) {
    return [open = std::move(open), &context](Sheet sheet) -> RowSink {
        const std::size_t seed = column_for(sheet, "seed");
        const std::vector<TeamLookup> lookups = add_team_columns(sheet);
        RowSink sink = open(sheet);
        if (!sink) return {};
        return [=, &context, width = sheet.columns.size()](SheetRow row) {
            row.resize(width);
            if (row[seed].is_null()) row[seed] = context.seed;
            for (const auto [agent, team] : lookups) {
                if (!row[team].is_null() || !row[agent].is_string()) continue;
                const auto found = context.teams.find(row[agent].get_ref<const std::string&>());
                if (found != context.teams.end()) row[team] = found->second;
            }
            sink(row);
        };
    };
}

std::size_t column_for(Sheet& sheet, const std::string& name) {
    const auto found = std::ranges::find(sheet.columns, lower_case(name), lower_case);
    if (found != sheet.columns.end()) return found - sheet.columns.begin();
    sheet.columns.push_back(name);
    return sheet.columns.size() - 1;
}

}  // namespace ringfall
