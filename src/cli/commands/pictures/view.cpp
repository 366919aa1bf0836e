#include "cli/commands/commands.hpp"
#include "cli/options/output_option.hpp"
#include "cli/output.hpp"
#include "replay/describe.hpp"
#include "view/viewer/page.hpp"

namespace ringfall::cli {
namespace {

struct ViewAction : Action {
    std::vector<std::string> paths;
    OutputOption out;
    bool keyframes = false;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", paths, "A replay, and perhaps a second to lay over it");
        arguments.option("--out", out.path,
                         "The page; the first replay's name with .html if absent");
        arguments.flag("--keyframes", keyframes,
                       "Show only what the file stores, simulating nothing");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        if (paths.size() > 2)
            fail("found {} replays; allowed: one, or two to overlay", paths.size());
        const auto name = [&](int i) {
            return std::filesystem::path(paths[i]).filename().string();
        };
        const Replay first = read_replay(paths[0]);
        std::optional<Replay> second;
        std::optional<viewer::NamedReplay> overlay;
        if (paths.size() == 2) {
            second.emplace(read_replay(paths[1]));
            overlay = viewer::NamedReplay{name(1), &*second};
        }
        if (!out) out.path = std::filesystem::path(paths[0]).replace_extension(".html").string();
        out.open(paths);

        const viewer::Page page = viewer::viewer_page({name(0), &first}, overlay, !keyframes);
        out.write(page.html);
        if (json) {
            print_json({{"file", *out.path},
                        {"bytes", page.html.size()},
                        {"parting_tick", page.divergence ? Json(*page.divergence) : Json()},
                        {"warnings", page.notices}});
            return Exit::success;
        }
        for (const std::string& notice : page.notices) warn(notice);
        say("Wrote {} ({:.1f} MB).", *out.path, static_cast<double>(page.html.size()) / 1e6);
        if (page.divergence) {
            say("The runs part at {}.", moment_text(*page.divergence, first.header().tick_rate));
        } else if (second) {
            say("The runs are identical.");
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand view_command() {
    return {"view", "Make a page that plays a replay, or two laid over each other",
            "ringfall view match.rfr --out match.html", std::make_shared<ViewAction>()};
}

}  // namespace ringfall::cli
