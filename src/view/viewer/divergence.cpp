#include "view/viewer/divergence.hpp"

#include <algorithm>

#include "replay/converted.hpp"
#include "replay/describe.hpp"
#include "replay/diff/diff.hpp"
#include "replay/playback.hpp"

namespace ringfall::viewer {
namespace {

constexpr std::size_t most_differences = 8;
constexpr std::size_t longest_setting = 80;  // bytes; a drawn map is one value

using Runs = std::array<const Replay*, 2>;
using Row = std::span<const std::int32_t>;

std::string setting_text(const Json& value) {
    if (value.is_null()) return "none";
    std::string text = value.is_string() ? value.get<std::string>() : to_line(value);
    return text.size() > longest_setting ? "too long to show" : text;
}

// The first agent that a row or a record names.
AgentId agent_in(Row row, const Layout& layout) {
    for (std::size_t i = 0; i < layout.fields.size(); ++i) {
        if (layout.fields[i].labels == "agent" && row[i] != none) return row[i];
    }
    return none;
}

// The first point that it holds.
std::optional<Vec2> place_in(Row row, const Layout& layout) {
    for (std::size_t i = 0; i + 1 < layout.fields.size(); ++i) {
        const Field& field = layout.fields[i];
        if (field.unit == Unit::length && field.name.ends_with(".x"))
            return Vec2{row[i], row[i + 1]};
    }
    return std::nullopt;
}

// The states that differ, in the tables that both runs have.
class DifferingStates {
public:
    DifferingStates(const Runs& runs, const Comparison& comparison)
        : runs_(runs), tables_(&comparison.tables) {
        for (const std::size_t side : {0, 1}) {
            const Snapshot own = StateFinder(*runs[side]).at(*comparison.fields_tick).value();
            states_[side] = reshape(own, schema(side).tables, *tables_);
        }
    }

    // Of either run, since an item may have a holder in only one.
    AgentId agent_of(const CellDifference& cell) const {
        for (const std::size_t side : {0, 1}) {
            const Row found = row(side, cell);
            if (!found.empty() && agent_in(found, layout(cell)) != none)
                return agent_in(found, layout(cell));
        }
        return none;
    }

    std::optional<Vec2> place_of(const CellDifference& cell) const {
        return place_in(row(cell.a ? 0 : 1, cell), layout(cell));
    }

    // "bullets.damage of ada"
    Difference describe(const CellDifference& cell) const {
        const Layout& table = layout(cell);
        const bool in_both = cell.a && cell.b;
        const Field& field = table.fields[cell.field];
        Difference difference{in_both ? table.name + "." + field.name : "a row of " + table.name};
        if (const AgentId agent = agent_of(cell); agent != none) {
            const Field names{.unit = Unit::label, .labels = "agent"};
            difference.what += " of " + value_text(agent, names, schema(cell.a ? 0 : 1));
        } else if (in_both) {
            difference.what += fmt::format(" of row {}", cell.id);
        }
        for (const std::size_t side : {0, 1}) {
            const std::optional<std::int32_t> value = side == 0 ? cell.a : cell.b;
            difference.values[side] = in_both ? value_text(*value, field, schema(side))
                                      : value ? "present"
                                              : "absent";
        }
        return difference;
    }

private:
    const Schema& schema(std::size_t side) const { return runs_[side]->header().schema; }
    const Layout& layout(const CellDifference& cell) const { return (*tables_)[cell.table]; }

    // Empty if that run lacks it.
    Row row(std::size_t side, const CellDifference& cell) const {
        const std::size_t width = layout(cell).fields.size();
        const std::int32_t* found = row_with_id(states_[side][cell.table], width, cell.id);
        return found != nullptr ? Row(found, width) : Row();
    }

    Runs runs_;
    const std::vector<Layout>* tables_;
    std::array<Snapshot, 2> states_;
};

// Cells that concern an agent come first, then those with a place, and counters and the like last.
void add_cells(const Runs& runs, const Comparison& comparison, Divergence& divergence) {
    const DifferingStates states(runs, comparison);
    std::vector<CellDifference> cells = comparison.cells;
    std::ranges::stable_sort(cells, {}, [&](const CellDifference& cell) {
        return states.agent_of(cell) != none ? 0 : states.place_of(cell) ? 1 : 2;
    });
    divergence.agent = states.agent_of(cells.front());
    divergence.place = states.place_of(cells.front());
    // These repeat a converted log's own cells, in the units of the map.
    std::erase_if(cells, [&](const CellDifference& cell) {
        const std::string& table = comparison.tables[cell.table].name;
        return table == drawn_agents_table || table == drawn_marks_table;
    });
    const std::size_t shown = std::min(cells.size(), most_differences);
    for (std::size_t i = 0; i < shown; ++i)
        divergence.differences.push_back(states.describe(cells[i]));
    divergence.left_out = cells.size() - shown;
}

void add_record(const Runs& runs, const RecordDifference& records, std::string what,
                std::vector<Layout> Schema::* layouts, Divergence& divergence) {
    Difference difference{std::move(what), {"none", "none"}};
    for (const std::size_t side : {0, 1}) {
        const std::optional<Record>& record = records.records[side];
        if (!record) continue;
        const Schema& schema = runs[side]->header().schema;
        const Layout& layout = (schema.*layouts)[record->kind];
        difference.values[side] = record_text(*record, layout, schema);
        if (divergence.agent == none) divergence.agent = agent_in(record->values, layout);
    }
    divergence.differences.push_back(std::move(difference));
}

// As `diff` reports it.
Tick parting_tick(const Runs& runs, const Comparison& comparison) {
    if (comparison.tick) return *comparison.tick;
    if (comparison.command) return comparison.command->tick;
    if (comparison.event) return comparison.event->tick;
    return std::min(runs[0]->ticks(), runs[1]->ticks());
}

Divergence divergence_of(const Runs& runs, const Comparison& comparison) {
    Divergence divergence{parting_tick(runs, comparison)};
    // Cells of a later keyframe are effects of the difference, and would pass for its cause.
    if (comparison.fields_tick == divergence.tick && !comparison.cells.empty())
        add_cells(runs, comparison, divergence);
    if (comparison.command && comparison.command->tick == divergence.tick)
        add_record(runs, *comparison.command, "a command", &Schema::commands, divergence);
    if (comparison.event && comparison.event->tick == divergence.tick)
        add_record(runs, *comparison.event, "an event", &Schema::events, divergence);
    if (divergence.agent >= std::ssize(runs[0]->header().teams)) divergence.agent = none;
    return divergence;
}

}  // namespace

RunComparison compare_runs(const Replay& a, const Replay& b) {
    const Comparison comparison = compare_replays(a, b);
    RunComparison result;
    for (const JsonChange& change : comparison.header) {
        // Without this, a path is as --set spells it.
        constexpr std::string_view prefix = "scenario.";
        result.settings.push_back(
            {change.path.substr(change.path.starts_with(prefix) ? prefix.size() : 0),
             {setting_text(change.a), setting_text(change.b)}});
    }
    if (!comparison.identical()) result.divergence = divergence_of({&a, &b}, comparison);
    return result;
}

}  // namespace ringfall::viewer
