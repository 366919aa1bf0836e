#include "cli/completion.hpp"

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"

namespace ringfall::cli {
namespace {

struct CompletionAction : Action {
    std::string shell = "bash";

    void declare(Arguments& arguments) override {
        arguments.choice("SHELL", shell, {"bash", "zsh", "fish"}, "The shell; bash if absent");
    }

    Exit run() override {
        const std::vector<Usage> commands = usage_of(all_commands());
        if (shell == "bash") write_output(bash_completion(commands));
        if (shell == "zsh") write_output(zsh_completion(commands));
        if (shell == "fish") write_output(fish_completion(commands));
        return Exit::success;
    }
};

}  // namespace

Subcommand completion_command() {
    return {"completion", "Print a shell's completion script", "source <(ringfall completion bash)",
            std::make_shared<CompletionAction>()};
}

}  // namespace ringfall::cli
