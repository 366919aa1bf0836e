#include "export/replay_sheets.hpp"

#include <algorithm>

#include "io/progress.hpp"
#include "io/text.hpp"
#include "replay/converted.hpp"
#include "replay/describe.hpp"
#include "replay/playback.hpp"

namespace ringfall {
namespace {

// "position.x" gives "position_x". A field never takes the name of a column that its sheet has.
std::string column_name(const Layout& layout, const Field& field) {
    std::string name = field.name;
    std::ranges::replace(name, '.', '_');
    return name == "tick" || name == "time" || name == "kind" ? layout.name + "_" + name : name;
}

// The sheet that holds a table of the state, whose own name another sheet may have.
std::string state_sheet_name(const std::string& table) {
    const std::string name = lower_case(table);
    const bool taken = name == "matches" || name == "players" || name == "events" ||
                       name == "circle" || name == "snapshots" || name.starts_with("sqlite_");
    return taken ? "state_" + table : table;
}

bool names_agent(const Field& field) {
    return field.unit == Unit::label && field.labels == "agent";
}

// A converted log has no events, and its own first table follows "match".
bool has_main_table(const Header& header) {
    return header.mode == converted_mode && header.schema.tables.size() > 1;
}

void write_match(const Replay& replay, const RowSink& sink) {
    const Header& header = replay.header();
    const std::optional<MatchResult>& result = replay.result();
    const Field team{"winner", Unit::label, "team"};
    sink({header.mode, std::to_string(header.last_seed()), header.build, header.tick_rate,
          replay.ticks(), seconds_json(replay.ticks(), header.tick_rate),
          result ? Json(outcome_names[static_cast<int>(result->outcome)]) : Json(),
          value_json(result ? result->winner : none, team, header.schema),
          to_hex(TickReader(replay).at(replay.ticks()).hash), to_line(header.last_scenario())});
}

void write_players(const Replay& replay, const RowSink& sink) {
    const Header& header = replay.header();
    const auto& labels = header.schema.labels;
    for (std::size_t id = 0; id < header.teams.size(); ++id) {
        SheetRow row{id, labels.at("agent")[id], labels.at("team")[header.teams[id]]};
        if (const auto& result = replay.result()) {
            const AgentSummary& agent = result->agents[id];
            row.insert(row.end(), {header.teams[id] == result->winner, agent.alive(), agent.kills,
                                   decimal_json(agent.position.x), decimal_json(agent.position.y)});
            if (!agent.alive()) {
                row.push_back(seconds_json(agent.death_tick, header.tick_rate));
                row.emplace_back(cause_names[static_cast<int>(agent.death_cause)]);
            }
        }
        row.resize(10);
        sink(row);
    }
}

// One column for each field that any of the kinds has. An empty `only` takes all kinds.
void write_events(const Replay& replay, const std::string& name, std::string_view only,
                  const SheetSink& open) {
    const Header& header = replay.header();
    const std::vector<Layout>& kinds = header.schema.events;
    const auto wanted = [&](std::size_t kind) { return only.empty() || kinds[kind].name == only; };
    Sheet sheet{.name = name,
                .columns = {"tick", "time", "kind"},
                .main = only.empty() && !has_main_table(header)};
    std::vector<std::vector<std::size_t>> places(kinds.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (std::size_t i = 0; wanted(kind) && i < kinds[kind].fields.size(); ++i) {
            const std::string column = column_name(kinds[kind], kinds[kind].fields[i]);
            places[kind].push_back(std::ranges::find(sheet.columns, column) -
                                   sheet.columns.begin());
            if (places[kind].back() < sheet.columns.size()) continue;
            sheet.columns.push_back(column);
            if (names_agent(kinds[kind].fields[i])) sheet.agent_columns.push_back(column);
        }
    }
    const RowSink sink = open(sheet);
    TickReader reader(replay);
    ProgressLine progress("writing events", replay.ticks());
    for (Tick tick = 0; sink && tick <= replay.ticks(); ++tick) {
        progress.show(tick);
        for (const Event& event : reader.at(tick).events) {
            if (!wanted(event.kind)) continue;
            const Layout& layout = kinds[event.kind];
            SheetRow row{tick, seconds_json(tick, header.tick_rate), layout.name};
            row.resize(sheet.columns.size());
            for (std::size_t i = 0; i < layout.fields.size(); ++i) {
                row[places[event.kind][i]] =
                    value_json(event.values[i], layout.fields[i], header.schema);
            }
            sink(row);
        }
    }
}

class StateSheets {
public:
    StateSheets(const Header& header, const SheetSink& open)
        : header_(&header),
          snapshots_(open(
              {"snapshots", {"tick", "time", "player", "x", "y", "radius", "kills"}, {"player"}})),
          previous_(header.schema.tables.size()) {
        for (const Layout& layout : header.schema.tables) {
            Sheet sheet{state_sheet_name(layout.name), {"tick", "time"}};
            // A converted log may have both "pos.x" and "Pos_x", which are one name to SQL.
            std::vector<std::string> taken = sheet.columns;
            for (const Field& field : layout.fields) {
                std::string name = column_name(layout, field);
                while (std::ranges::find(taken, lower_case(name)) != taken.end()) name += '_';
                taken.push_back(lower_case(name));
                sheet.columns.push_back(name);
                if (names_agent(field)) sheet.agent_columns.push_back(name);
            }
            sheet.main = has_main_table(header) && tables_.size() == 1;
            tables_.push_back(open(sheet));
        }
    }

    bool wanted() const {
        return snapshots_ || std::ranges::any_of(tables_, [](const RowSink& s) { return !!s; });
    }

    void add_living(const Match& match) const {
        for (AgentId id = 0; snapshots_ && id < match.scenario().agent_count(); ++id) {
            const AgentSummary agent = match.summary(id);
            if (!agent.alive()) continue;
            snapshots_({match.tick(), seconds_json(match.tick(), header_->tick_rate),
                        match.scenario().roster[id].name, decimal_json(agent.position.x),
                        decimal_json(agent.position.y), decimal_json(agent.radius), agent.kills});
        }
    }

    // A quiet table gives only the rows that changed since the last sample.
    void add_state(Tick tick, Snapshot state) {
        for (std::size_t table = 0; table < state.size(); ++table) {
            const Layout& layout = header_->schema.tables[table];
            const std::size_t width = layout.fields.size();
            const TableData& before = previous_[table];
            for (std::size_t at = 0; tables_[table] && at < state[table].size(); at += width) {
                const std::int32_t* const cells = &state[table][at];
                const bool known = layout.quiet && at < before.size();
                if (known && std::equal(cells, cells + width, &before[at])) continue;
                SheetRow row{tick, seconds_json(tick, header_->tick_rate)};
                for (std::size_t i = 0; i < width; ++i) {
                    row.push_back(value_json(cells[i], layout.fields[i], header_->schema));
                }
                tables_[table](row);
            }
        }
        previous_ = std::move(state);
    }

private:
    const Header* header_;
    RowSink snapshots_;
    std::vector<RowSink> tables_;
    Snapshot previous_;
};

std::optional<std::string> write_states(const Replay& replay, Tick step_ticks,
                                        StateSheets& sheets) {
    StateFinder finder(replay);
    Playback* const playback = finder.playback();
    Tick sampled = none;
    ProgressLine progress("sampling the state", replay.ticks());
    for (Tick tick = 0; playback != nullptr; tick += std::min(step_ticks, replay.ticks() - tick)) {
        progress.show(sampled);
        playback->seek(tick);
        if (playback->tick() != tick || !playback->faithful()) break;
        sheets.add_living(playback->match());
        sheets.add_state(tick, playback->state());
        if (tick == replay.ticks()) return std::nullopt;
        sampled = tick;
    }
    for (const Tick tick : replay.keyframe_ticks()) {
        progress.show(tick);
        if (tick > sampled) sheets.add_state(tick, replay.keyframe(tick));
    }
    if (replay.header().mode == converted_mode) return std::nullopt;
    return fmt::format(
        "this build cannot re-simulate the replay from tick {} on; from there the state comes from "
        "keyframes alone, and there are no snapshots",
        sampled + 1);
}

}  // namespace

std::optional<std::string> write_replay_sheets(const Replay& replay, Tick step_ticks,
                                               const SheetSink& sink) {
    const Header& header = replay.header();
    const auto& labels = header.schema.labels;
    RowContext context{std::to_string(header.last_seed())};
    for (std::size_t id = 0; id < header.teams.size(); ++id)
        context.teams[labels.at("agent")[id]] = labels.at("team")[header.teams[id]];
    // Another game's log has its own columns, and no seed.
    const SheetSink open =
        header.mode == converted_mode ? sink : with_seed_and_teams(sink, context);
    const RowSink matches = open({"matches",
                                  {"mode", "seed", "build", "tick_rate", "ticks", "duration",
                                   "outcome", "winner", "hash", "scenario"}});
    if (matches) write_match(replay, matches);
    const RowSink players = open(
        {"players",
         {"id", "name", "team", "won", "alive", "kills", "x", "y", "death_time", "death_cause"}});
    if (players) write_players(replay, players);
    write_events(replay, "events", "", open);
    write_events(replay, "circle", "circle_phase", open);
    StateSheets sheets(header, open);
    return sheets.wanted() ? write_states(replay, step_ticks, sheets) : std::nullopt;
}

}  // namespace ringfall
