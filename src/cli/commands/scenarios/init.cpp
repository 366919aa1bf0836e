#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/output_file.hpp"
#include "modes/modes.hpp"
#include "scenario/shipped.hpp"

namespace ringfall::cli {
namespace {

struct InitAction : Action {
    std::optional<std::string> file;
    std::string mode{modes().front().name};
    bool bare = false;
    bool json = false;

    void declare(Arguments& arguments) override {
        std::vector<std::string> names;
        for (const Mode& each : modes()) names.emplace_back(each.name);
        arguments.option("FILE", file, "The new scenario; scenario.json if absent");
        arguments.choice("--mode", mode, names, "Its mode; " + mode + " if absent");
        arguments.flag("--bare", bare,
                       "Start from the mechanics and bots, without base's guns, items and loot");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        const std::string path = file.value_or("scenario.json");
        if (std::filesystem::is_regular_file(path))
            fail("{} exists already; name another file", path);
        if (bare && mode != modes().front().name)
            fail("--bare is for the mode {}: {} has no arsenal", modes().front().name, mode);
        const ShippedFile* starter = find_shipped(bare ? "starter" : mode);
        if (starter == nullptr) fail("no scenario of the mode {} is shipped", mode);
        write_file(path, starter->text);
        if (json) {
            print_json({{"file", path}, {"mode", mode}});
        } else {
            say("Wrote {}. Edit it, then try `ringfall check` and `ringfall run` on it.", path);
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand init_command() {
    return {"init", "Write a scenario to start from", "ringfall init arena.json --mode tanks",
            std::make_shared<InitAction>()};
}

}  // namespace ringfall::cli
