#include "play/fork.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/bot_options.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "cli/print/match_summary.hpp"

namespace ringfall::cli {
namespace {

struct ForkAction : Action {
    std::string path;
    std::optional<int> tick;
    std::optional<std::string> out;
    ForkRequest request;
    BotOptions bot_options;
    TraceOption trace;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "The parent");
        arguments.number("--tick", tick, 0, INT32_MAX, "The last tick to share with it; required");
        arguments.option("--out", out, "Record the fork as this replay");
        arguments.option("--set", request.overrides, "PATH=VALUE from that tick on; repeatable");
        arguments.seed("--seed", request.seed, "Draw from another seed from that tick on");
        bot_options.declare(arguments);
        trace.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        if (!tick) fail("--tick is required; see ringfall fork --help");
        request.tick = *tick;
        request.external_bots = bot_options.external_bots();
        const RecordOptions options = trace.options();
        const Replay parent = read_replay(path);
        ForkedMatch forked_match(parent, request);
        MatchSummary summary(forked_match.scenario());
        MatchResult result;
        const auto play_into = [&](const ByteSink& sink) {
            result =
                forked_match.record(sink, options, [&](const Match& m, auto) { summary.watch(m); });
        };
        if (out) {
            write_replay(*out, play_into);
        } else {
            play_into([](std::string_view) {});
        }
        for (const std::string& warning : forked_match.warnings()) warn(warning);
        if (json) {
            Json document = summary.json(result);
            document["parent"] = {{"checksum", to_hex(parent.checksum())}, {"tick", *tick}};
            document["warnings"] = forked_match.warnings();
            print_json(document);
            return Exit::success;
        }
        for (const std::string& change : forked_match.changes()) print_line(change);
        summary.print(result);
        if (out) say("replay   {}", *out);
        return Exit::success;
    }
};

}  // namespace

Subcommand fork_command() {
    return {"fork", "Play on from any tick of a replay, with changes or a new seed",
            "ringfall fork match.rfr --tick 12000 --seed 2 --out what-if.rfr",
            std::make_shared<ForkAction>()};
}

}  // namespace ringfall::cli
