#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "cli/print/replay_summary.hpp"
#include "replay/describe.hpp"
#include "replay/playback.hpp"

namespace ringfall::cli {
namespace {

constexpr std::size_t most_rows_shown = 12;

Snapshot state_at(const Replay& replay, Tick tick) {
    if (tick > replay.ticks()) {
        fail("--tick: found {}; allowed: 0 to {}, the replay's last", tick, replay.ticks());
    }
    StateFinder finder(replay);
    if (std::optional<Snapshot> state = finder.at(tick)) return std::move(*state);
    const auto after = std::ranges::upper_bound(replay.keyframe_ticks(), tick);
    fail("tick {} is not stored, and {}; the keyframe before it is at tick {}", tick,
         finder.obstacle(), after[-1]);
}

void print_table(const TableData& cells, const Layout& layout, const Schema& schema, bool whole) {
    const std::size_t width = layout.fields.size();
    const std::size_t rows = cells.size() / width;
    const std::size_t shown = whole ? rows : std::min(rows, most_rows_shown);
    say("{}: {}", layout.name, counted(static_cast<std::int64_t>(rows), "row"));
    for (std::size_t row = 0; row < shown; ++row) {
        say("  {}", row_text(std::span(cells).subspan(row * width), layout, schema));
    }
    if (shown < rows) say("  and {} more; --table {} lists all", rows - shown, layout.name);
}

struct InspectAction : Action {
    std::string path;
    std::optional<int> tick;
    std::vector<std::string> tables;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "A replay");
        arguments.number("--tick", tick, 0, INT32_MAX, "Show the state at this tick");
        arguments.option("--table", tables, "With --tick, only this table, whole; repeatable");
        arguments.flag("--json", json, "Print one JSON document");
    }

    void show_tick(const Replay& replay) const {
        const Header& header = replay.header();
        Schema schema = header.schema;
        if (!tables.empty()) schema.tables.clear();
        for (const std::string& name : tables) {
            const std::size_t table = index_of_option("--table", name, header.schema.tables);
            schema.tables.push_back(header.schema.tables[table]);
        }
        const Snapshot state =
            reshape(state_at(replay, *tick), header.schema.tables, schema.tables);
        const std::string hash = to_hex(TickReader(replay).at(*tick).hash);
        if (json) {
            return print_json({{"tick", *tick},
                               {"time", seconds_json(*tick, header.tick_rate)},
                               {"hash", hash},
                               {"state", state_json(state, schema)}});
        }
        say("{}, hash {}", moment_text(*tick, header.tick_rate), hash);
        for (std::size_t i = 0; i < state.size(); ++i) {
            print_table(state[i], schema.tables[i], schema, !tables.empty());
        }
    }

    Exit run() override {
        if (!tick && !tables.empty()) fail("--table needs --tick");
        const Replay replay = read_replay(path);
        if (tick) {
            show_tick(replay);
        } else if (json) {
            print_json(summary_json(replay));
        } else {
            print_summary(replay);
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand inspect_command() {
    return {"inspect", "Show what a replay holds, or its state at any tick",
            "ringfall inspect match.rfr --tick 1200", std::make_shared<InspectAction>()};
}

}  // namespace ringfall::cli
