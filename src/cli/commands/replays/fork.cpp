#include "play/fork.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/bot_options.hpp"
#include "cli/options/population_options.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/output.hpp"
#include "cli/print/match_summary.hpp"
#include "cli/print/results_text.hpp"
#include "io/text.hpp"
#include "lab/run/batch.hpp"
#include "lab/studies/odds.hpp"
#include "view/report/markup.hpp"

namespace ringfall::cli {
namespace {

report::TextTable odds_table(std::span<const lab::TeamOdds> odds) {
    report::TextTable table{{"team", "alive then", "wins", "chance", "95% interval"}};
    for (const lab::TeamOdds& team : odds) {
        table.push_back({team.team, std::to_string(team.alive), std::to_string(team.wins()),
                         to_text(team.chance.value(), lab::Measure::share),
                         report::interval_text(team.chance.estimate(), lab::Measure::share)});
    }
    return table;
}

void print_odds(std::span<const lab::TeamOdds> odds) {
    constexpr std::size_t most_rows = 20;
    print_columns(odds_table(odds.first(std::min(odds.size(), most_rows))));
    if (odds.size() > most_rows) say("--json and --html list all {} teams.", odds.size());
}

struct ForkAction : Action {
    std::string path;
    std::optional<int> tick;
    std::optional<std::string> time;
    std::optional<std::string> out;
    ForkRequest request;
    BotOptions bot_options;
    TraceOption trace;
    BatchOptions batch{""};
    Reporting reporting;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "The replay to play on from, called the parent");
        arguments.number("--tick", tick, 0, INT32_MAX, "The last tick to share with the parent");
        arguments.option("--time", time,
                         "That moment in seconds or as M:SS; give --tick or --time");
        arguments.option("--out", out,
                         "Record the fork as this replay; with --seeds, keep this store");
        arguments.option("--set", request.overrides,
                         "PATH=VALUE or PATH*=FACTOR from that tick on; repeatable");
        declare_population(arguments, request.overrides);
        arguments.seed("--seed", request.seed, "Draw from another seed from that tick on");
        batch.declare(arguments, "FIRST..LAST plays on once for each seed, and reports the odds");
        bot_options.declare(arguments);
        trace.declare(arguments);
        reporting.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        if (!tick && !time) fail("--tick or --time is required; see ringfall fork --help");
        if (tick && time) fail("give --tick or --time, not both");
        request.external_bots = bot_options.external_bots();
        const Replay parent = read_replay(path);
        request.tick = tick ? *tick : tick_at_time(parent);
        return batch.has_seeds() ? play_many(parent) : play_one(parent);
    }

    Tick tick_at_time(const Replay& parent) const {
        const std::int32_t rate = parent.header().tick_rate;
        const Tick at = ticks_of_option("--time", *time, rate);
        if (at > parent.ticks()) {
            fail("--time: found {}; allowed: up to {} s, where the replay ends", *time,
                 to_line(seconds_json(parent.ticks(), rate)));
        }
        return at;
    }

    Exit play_many(const Replay& parent) {
        if (request.seed || trace.window)
            fail("--seed and --trace are for one fork, not for --seeds");
        if (out && is_replay(*out))
            fail("--out: found the replay {}; with --seeds it names a store, such as odds.db",
                 *out);
        const lab::SeedPlan seeds{batch.seeds()};
        const lab::ForkPoint moment(parent, path, request);
        lab::Origin origin = moment.origin();
        origin.command += bot_options.as_typed();
        origin.programs = bot_options.programs();
        reporting.add("odds", nullptr);
        reporting.add("parent", parent_json(parent));
        const lab::Sink each = reporting.prepare(origin, {path, out.value_or(path)});
        lab::OddsCounter counter(static_cast<double>(request.tick) / parent.header().tick_rate);
        const auto count = [&](const lab::MatchRecord& match) {
            counter.add(match);
            if (each) each(match);
        };
        const lab::Summary summary = play_batch(moment.source(), origin, seeds,
                                                batch.start(static_cast<double>(seeds.size())),
                                                reporting.options(), count, out);
        batch.clear_line();
        defer_interrupts(false);
        const std::vector<lab::TeamOdds> odds = counter.odds();
        const std::string title =
            "The odds at " + clock_time(request.tick, parent.header().tick_rate);
        reporting.add("odds", odds_json(odds));
        reporting.open_page_with(report::card(report::Width::full, title,
                                              "Each team's chance to win from there.",
                                              report::table_html(odds_table(odds))));
        if (!json) {
            for (const std::string& change : moment.changes()) print_line(change);
            say("{}:", title);
            print_odds(odds);
            say("");
        }
        return reporting.conclude(summary, json, &moment.source().game.scenario);
    }

    Json parent_json(const Replay& parent) const {
        return {{"checksum", to_hex(parent.checksum())}, {"tick", request.tick}};
    }

    Exit play_one(const Replay& parent) const {
        if (reporting.wanted())
            fail("--html, --csv, --expect and the other options of a report need --seeds");
        const RecordOptions options = trace.options();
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
            document["parent"] = parent_json(parent);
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
    return {"fork", "Play on from any moment of a replay, with changes or new seeds",
            "ringfall fork match.rfr --tick 12000 --seed 2 --out what-if.rfr",
            std::make_shared<ForkAction>()};
}

}  // namespace ringfall::cli
