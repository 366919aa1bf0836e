#include "cli/manual.hpp"

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"

namespace ringfall::cli {
namespace {

struct ManualAction : Action {
    std::string format = "markdown";

    void declare(Arguments& arguments) override {
        arguments.choice("--format", format, {"markdown", "man"},
                         "The page's format; markdown if absent");
    }

    Exit run() override {
        const std::vector<Usage> commands = usage_of(all_commands());
        write_output(format == "man" ? man_page(commands) : markdown_page(commands));
        return Exit::success;
    }
};

}  // namespace

Subcommand manual_command() {
    return {"manual", "Print the reference of all commands",
            "ringfall manual --format man > ringfall.1", std::make_shared<ManualAction>()};
}

}  // namespace ringfall::cli
