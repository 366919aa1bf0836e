#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/print/replay_summary.hpp"
#include "replay/recorder.hpp"

namespace ringfall::cli {
namespace {

struct RepairAction : Action {
    std::string path;
    std::string out;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "A replay that is cut short or damaged");
        arguments.required("--out", out, "The replay to write");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        const Replay replay = read_replay(path, Replay::IfDamaged::salvage);
        const std::string damage = replay.damage() ? replay.damage()->what() : "none was found";
        if (replay.ticks() < 1 && !replay.result()) {
            fail("{}: no step of the match can be recovered: {}", path, damage);
        }
        write_replay(out, [&replay](const ByteSink& sink) { replay.write_to(sink); });
        if (json) {
            print_json({{"file", out},
                        {"ticks", replay.ticks()},
                        {"finished", replay.result().has_value()},
                        {"damage", replay.damage() ? Json(damage) : Json()}});
        } else {
            say("Damage: {}.", damage);
            say("Wrote {}: {}.", out, ending_text(replay));
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand repair_command() {
    return {"repair", "Recover the sound part of a replay",
            "ringfall repair match.rfr.partial --out saved.rfr", std::make_shared<RepairAction>()};
}

}  // namespace ringfall::cli
