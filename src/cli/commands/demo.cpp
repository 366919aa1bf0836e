#include <fmt/ranges.h>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/output_file.hpp"

namespace ringfall::cli {
namespace {

struct DemoAction : Action {
    std::optional<std::string> out;

    void declare(Arguments& arguments) override {
        arguments.option("--out", out, "The folder for its files; ringfall-demo if absent");
    }

    Exit run() override {
        const std::filesystem::path folder =
            std::filesystem::absolute(out.value_or("ringfall-demo"));
        make_folder(folder);
        const std::string replay = (folder / "match.rfr").string();
        const std::string page = (folder / "match.html").string();
        const std::string report = (folder / "report.html").string();
        const std::vector<std::vector<const char*>> lines{
            {"ringfall", "run", "royale", "--seed", "1", "--out", replay.c_str()},
            {"ringfall", "verify", replay.c_str()},
            {"ringfall", "view", replay.c_str(), "--out", page.c_str()},
            {"ringfall", "batch", "royale", "--seeds", "1..50", "--html", report.c_str()},
        };
        for (const std::vector<const char*>& line : lines) {
            say("$ {}", fmt::join(line, " "));
            const Exit exit = dispatch(all_commands(), static_cast<int>(line.size()), line.data());
            if (exit != Exit::success) return exit;
            say("");
        }
        say("Open these in a browser:");
        say("  the match   {}", page);
        say("  the report  {}", report);
        return Exit::success;
    }
};

}  // namespace

Subcommand demo_command() {
    return {"demo", "Play, verify and batch some matches, and make pages to look at",
            "ringfall demo --out tour", std::make_shared<DemoAction>()};
}

}  // namespace ringfall::cli
