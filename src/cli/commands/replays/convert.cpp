#include "logs/convert.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/log_options.hpp"
#include "cli/options/output_option.hpp"
#include "cli/output.hpp"
#include "io/input_file.hpp"
#include "io/text.hpp"
#include "replay/replay.hpp"

namespace ringfall::cli {
namespace {

double rounding_step(const logs::StoredField& stored) {
    return stored.field.unit == Unit::decimal ? 1.0 / one : 1.0;
}

// "units by x and y", for each table that is drawn.
std::vector<std::string> drawn_tables(const logs::Conversion& conversion,
                                      const logs::Columns& columns) {
    std::vector<std::string> drawn;
    for (std::size_t table = 0; table < conversion.tables.size(); ++table) {
        if (const auto& axes = conversion.drawing.axes[table]) {
            drawn.push_back(fmt::format("{} by {} and {}", conversion.tables[table],
                                        columns.name((*axes)[0]), columns.name((*axes)[1])));
        }
    }
    return drawn;
}

Json conversion_json(const logs::Conversion& conversion) {
    Json json;
    json["ticks"] = conversion.ticks;
    json["tick_offset"] = conversion.tick_offset;
    json["rows"] = conversion.summary.rows;
    json["tables"] = conversion.tables;
    for (const char* list : {"rounded", "zeroed", "as_text"}) json[list] = Json::array();
    for (const logs::StoredField& stored : conversion.fields) {
        const auto add = [&](const char* list) -> Json& {
            Json& entry = json[list][json[list].size()];
            entry["table"] = stored.table;
            entry["field"] = stored.field.name;
            return entry;
        };
        if (stored.numbers_as_text) add("as_text");
        if (stored.zeroed > 0) add("zeroed")["count"] = stored.zeroed;
        if (stored.rounded == 0) continue;
        Json& entry = add("rounded");
        entry["count"] = stored.rounded;
        entry["step"] = rounding_step(stored);
        entry["largest_error"] = stored.largest_error;
    }
    return json;
}

void print_losses(const logs::Conversion& conversion) {
    bool exact = true;
    for (const logs::StoredField& stored : conversion.fields) {
        const std::string name = stored.table + '.' + stored.field.name;
        exact = exact && stored.rounded == 0 && stored.zeroed == 0;
        if (stored.rounded > 0) {
            say("{}: rounded {} to steps of {}, by at most {:.2g}.", name,
                counted(stored.rounded, "value"), rounding_step(stored), stored.largest_error);
        }
        if (stored.zeroed > 0) {
            say("{}: stored 0 for {} (NaN, infinite or absent), from tick {} on.", name,
                counted(stored.zeroed, "value"), stored.first_zeroed_tick);
        }
        if (stored.numbers_as_text)
            say("{}: kept exactly as text, since some value of it is no number, or needs more than "
                "32 bits.",
                name);
    }
    say("{}",
        exact ? "Nothing was rounded." : "To compare exactly, give diff the logs themselves.");
}

struct ConvertAction : Action {
    std::string path;
    std::string out;
    LogOptions log;
    std::optional<int> tick_rate;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("LOG", path, "CSV or JSON Lines with a row for each entity and tick");
        arguments.required("--out", out, "The replay");
        log.declare(arguments, "tick, id, table, x and y");
        arguments.number("--tick-rate", tick_rate, 1, max_tick_rate,
                         "Ticks a second; 20 if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    void print(const logs::Conversion& conversion, const std::vector<std::string>& drawn) const {
        const logs::Drawing& drawing = conversion.drawing;
        say("Wrote {}: {} of {}, up to tick {}.", out, counted(conversion.summary.rows, "row"),
            joined(conversion.tables), conversion.ticks);
        if (conversion.tick_offset != 0)
            say("A replay starts at tick 0, which is the log's tick {}.", conversion.tick_offset);
        print_losses(conversion);
        if (drawn.empty())
            return say("Nothing is drawn; --column x=NAME and y=NAME give the positions.");
        say("The viewer draws {}.", joined(drawn));
        if (drawing.scale == 1 && drawing.origin[0] == 0 && drawing.origin[1] == 0) return;
        say("There, [0, 0] is the log's [{:g}, {:g}], and lengths are multiplied by {:g}.",
            drawing.origin[0], drawing.origin[1], drawing.scale);
    }

    Exit run() override {
        if (first_bytes(path).starts_with(replay_signature))
            fail("{}: it is a replay already", path);
        refuse_overwriting(out, {&path, 1});
        logs::ConvertOptions options{.tick_rate = tick_rate.value_or(20)};
        logs::Columns columns(log.format(&options.position));
        OutputFile file(out);
        const logs::Conversion conversion = logs::convert_log(
            path, columns, options, [&file](std::string_view bytes) { file.write(bytes); });
        file.finish();
        const std::vector<std::string> warnings =
            warn_about_logs({&conversion.summary, 1}, columns);
        const std::vector<std::string> drawn = drawn_tables(conversion, columns);
        if (!json) {
            print(conversion, drawn);
            return Exit::success;
        }
        Json result = conversion_json(conversion);
        result["file"] = out;
        result["drawn"] = !drawn.empty();
        result["warnings"] = warnings;
        print_json(result);
        return Exit::success;
    }
};

}  // namespace

Subcommand convert_command() {
    return {"convert", "Make a replay of any game's state log, to inspect, export and view",
            "ringfall convert server.jsonl --tick-rate 60 --out server.rfr",
            std::make_shared<ConvertAction>()};
}

}  // namespace ringfall::cli
