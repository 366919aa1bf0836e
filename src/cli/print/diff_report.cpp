#include "cli/print/diff_report.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "cli/paths.hpp"
#include "cli/print/replay_summary.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "replay/describe.hpp"

namespace ringfall::cli {
namespace {

constexpr std::array<std::string_view, 2> side_names{"A", "B"};
constexpr std::size_t most_header_lines = 20;

Json tick_json(std::optional<Tick> tick) {
    return tick ? Json(*tick) : Json();
}

}  // namespace

DiffReport::DiffReport(File a, File b)
    : files_{std::move(a), std::move(b)},
      result_(compare_replays(files_[0].replay, files_[1].replay)) {}

std::string DiffReport::moment(Tick tick) const {
    return moment_text(tick, header(0).tick_rate);
}

std::vector<CellDifference> DiffReport::listed_cells(int limit) const {
    std::vector<CellDifference> listed;
    std::vector<int> counts(result_.tables.size());
    for (const CellDifference& cell : result_.cells) {
        if (++counts[cell.table] <= limit) listed.push_back(cell);
    }
    return listed;
}

std::optional<std::string> DiffReport::row_name(const CellDifference& cell) const {
    const Json id = value_json(cell.id, result_.tables[cell.table].fields[0], header(0).schema);
    return id.is_string() ? std::optional(id.get<std::string>()) : std::nullopt;
}

// What gets the exact answer: each build records its own match again, with the ticks in question.
std::vector<std::string> DiffReport::trace_commands() const {
    std::vector<std::string> commands;
    std::array<std::string, 2> traced;
    for (const std::size_t side : {0, 1}) {
        traced[side] = shell_path(files_[side].name);
        if (!result_.needs_trace[side]) continue;
        const std::string replay =
            std::exchange(traced[side], side == 0 ? "a-trace.rfr" : "b-trace.rfr");
        const std::string again =
            header(side).forks.empty()
                ? "run " + replay
                : fmt::format("fork {} --tick {}", replay, files_[side].replay.ticks());
        commands.push_back(fmt::format("ringfall {} --trace {}..{} --out {}", again,
                                       result_.suspects.first, result_.suspects.last,
                                       traced[side]));
    }
    if (!commands.empty()) commands.push_back("ringfall diff " + traced[0] + " " + traced[1]);
    return commands;
}

Json DiffReport::record_difference_json(const std::optional<RecordDifference>& difference,
                                        std::vector<Layout> Schema::* layouts) const {
    if (!difference) return {};
    Json json{{"tick", difference->tick}, {"a", nullptr}, {"b", nullptr}};
    for (const std::size_t side : {0, 1}) {
        const std::optional<Record>& record = difference->records[side];
        if (!record) continue;
        const Schema& own = header(side).schema;
        json[side == 0 ? "a" : "b"] = record_json(difference->tick, header(side).tick_rate, *record,
                                                  (own.*layouts)[record->kind], own);
    }
    return json;
}

Json DiffReport::json(std::optional<int> limit) const {
    Json differences = Json::array();
    for (const CellDifference& cell : listed_cells(limit.value_or(INT32_MAX))) {
        const Field& field = result_.tables[cell.table].fields[cell.field];
        differences.push_back(
            {{"table", result_.tables[cell.table].name},
             {"id", cell.id},
             {"field", field.name},
             {"a", cell.a ? value_json(*cell.a, field, header(0).schema) : Json()},
             {"b", cell.b ? value_json(*cell.b, field, header(1).schema) : Json()}});
        if (const auto name = row_name(cell)) differences.back()["name"] = *name;
    }
    Json changes = Json::array();
    for (const JsonChange& change : result_.header) {
        changes.push_back({{"key", change.path}, {"a", change.a}, {"b", change.b}});
    }
    Json context = Json::array();
    for (const auto& [tick, event] : result_.context) {
        const Schema& own = header(0).schema;
        context.push_back(
            record_json(tick, header(0).tick_rate, event, own.events[event.kind], own));
    }
    return {{"identical", identical()},
            {"tick", tick_json(result_.tick)},
            {"exact_tick", result_.exact_tick},
            {"differences_tick", tick_json(result_.fields_tick)},
            {"exact", result_.exact_tick && result_.fields_tick == result_.tick},
            {"difference_count", result_.cells.size()},
            {"differences", differences},
            {"exact_commands", trace_commands()},
            {"header", changes},
            {"only_in", {{"a", result_.own_columns[0]}, {"b", result_.own_columns[1]}}},
            {"command", record_difference_json(result_.command, &Schema::commands)},
            {"event", record_difference_json(result_.event, &Schema::events)},
            {"context", context},
            {"meets_again", tick_json(result_.meets_again)},
            {"a", ending_json(files_[0].replay)},
            {"b", ending_json(files_[1].replay)}};
}

void DiffReport::add_header(Lines& out) const {
    const std::vector<JsonChange>& changes = result_.header;
    if (!changes.empty()) out.add("The headers differ:");
    for (std::size_t i = 0; i < std::min(changes.size(), most_header_lines); ++i) {
        const auto shown = [](const Json& v) { return v.is_null() ? "unset" : describe(v); };
        out.add("  {}: {} in A, {} in B", changes[i].path, shown(changes[i].a),
                shown(changes[i].b));
    }
    if (changes.size() > most_header_lines) {
        out.add("  and {} more; --json lists all", changes.size() - most_header_lines);
    }
    for (const std::size_t side : {0, 1}) {
        if (result_.own_columns[side].empty()) continue;
        out.add("Only {} has {}; what both have is compared.", side_names[side],
                joined(result_.own_columns[side]));
    }
}

std::string DiffReport::cell_text(const CellDifference& cell) const {
    const Layout& table = result_.tables[cell.table];
    const Field& field = table.fields[cell.field];
    std::string row = fmt::format("{} {}", table.name, cell.id);
    if (const auto name = row_name(cell)) row += fmt::format(" ({})", *name);
    if (!cell.a || !cell.b) return fmt::format("{}: only in {}", row, cell.a ? "A" : "B");
    return fmt::format("{} {}: {} in A, {} in B", row, field.name,
                       value_text(*cell.a, field, header(0).schema),
                       value_text(*cell.b, field, header(1).schema));
}

void DiffReport::add_cells(int limit, Lines& out) const {
    const std::vector<CellDifference> listed = listed_cells(limit);
    for (const CellDifference& cell : listed) out.push_back("  " + cell_text(cell));
    if (listed.size() < result_.cells.size()) {
        out.add("  and {} more; --limit lists more", result_.cells.size() - listed.size());
    }
}

void DiffReport::add_state(int limit, Lines& out) const {
    if (!result_.tick) {
        if (!result_.exact_tick) {
            out.add(
                "The state is the same at every keyframe (inexact: this build cannot re-simulate "
                "the ticks between).");
        } else if (!identical()) {
            out.add("The state is the same at every tick that both have.");
        }
        return;
    }
    if (result_.exact_tick) {
        out.add("The state first differs at {}.", moment(*result_.tick));
    } else {
        out.add("The state first differs between ticks {} and {} (inexact: compared at keyframes).",
                result_.suspects.first, result_.suspects.last);
    }
    if (!result_.fields_tick) {
        out.add("No keyframe shows which fields differ.");
    } else if (result_.fields_tick != result_.tick) {
        out.add("This build cannot re-simulate that tick, so these fields are inexact: of {}.",
                moment(*result_.fields_tick));
    }
    add_cells(limit, out);
    const std::vector<std::string> commands = trace_commands();
    if (commands.empty()) return;
    out.add("For the exact answer:");
    std::size_t next = 0;
    for (const std::size_t side : {0, 1}) {
        if (!result_.needs_trace[side]) continue;
        out.add("  {}  # with the build that wrote {}, {}", commands[next++], side_names[side],
                header(side).build);
    }
    out.add("  {}", commands.back());
}

void DiffReport::add_record_difference(Lines& out, std::string_view noun,
                                       const std::optional<RecordDifference>& difference,
                                       std::vector<Layout> Schema::* layouts) const {
    if (!difference)
        return out.add("The {}s are the same{}.", noun,
                       result_.same_length ? "" : " while both last");
    out.add("The first {} that differs is at {}:", noun, moment(difference->tick));
    for (const std::size_t side : {0, 1}) {
        const std::optional<Record>& record = difference->records[side];
        const Schema& own = header(side).schema;
        out.add("  {}  {}", side_names[side],
                record ? record_text(*record, (own.*layouts)[record->kind], own) : "none");
    }
}

Lines DiffReport::lines(int limit) const {
    Lines out;
    for (const std::size_t side : {0, 1}) {
        out.add("{}  {}: {}", side_names[side], files_[side].name,
                ending_text(files_[side].replay));
    }
    add_header(out);
    add_state(limit, out);
    if (identical()) {
        out.add("No difference in state, commands, events or length.");
        return out;
    }
    add_record_difference(out, "command", result_.command, &Schema::commands);
    add_record_difference(out, "event", result_.event, &Schema::events);
    if (!result_.context.empty()) out.add("The last events before they part:");
    const Schema& own = header(0).schema;
    for (const auto& [tick, event] : result_.context) {
        out.add("  {}  {}", moment(tick), record_text(event, own.events[event.kind], own));
    }
    if (result_.meets_again) {
        out.add("The states meet again at {}, and {}.", moment(*result_.meets_again),
                result_.stays_met ? "stay the same" : "part again later");
    } else if (result_.tick) {
        out.add("The states never meet again.");
    }
    const Json a = ending_json(files_[0].replay);
    const Json b = ending_json(files_[1].replay);
    std::vector<std::string> other;
    for (const std::string key : {"outcome", "winners", "ticks"}) {
        if (a[key] == b[key]) continue;
        other.push_back(fmt::format("{} {} and {}", key, to_line(a[key]), to_line(b[key])));
    }
    out.add("The endings {}.",
            other.empty() ? "agree in outcome, winners and length" : "differ: " + joined(other));
    return out;
}

std::string DiffReport::headline() const {
    if (result_.tick) {
        std::string text = fmt::format("the state first differs at tick {}", *result_.tick);
        if (result_.cells.empty()) return text;
        const bool later = result_.fields_tick != result_.tick;
        return fmt::format("{}{}: {}", text,
                           later ? fmt::format("; by tick {}", *result_.fields_tick) : "",
                           cell_text(result_.cells[0]));
    }
    if (result_.command)
        return fmt::format("the commands first differ at tick {}", result_.command->tick);
    if (result_.event)
        return fmt::format("the events first differ at tick {}", result_.event->tick);
    return fmt::format("the length differs: {} and {} ticks", files_[0].replay.ticks(),
                       files_[1].replay.ticks());
}

}  // namespace ringfall::cli
