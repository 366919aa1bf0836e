#include "lab/studies/find/find.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "io/output_file.hpp"
#include "lab/run/outliers.hpp"
#include "lab/store/merge.hpp"

namespace ringfall::cli {
namespace {

std::string found_text(const Json& value, lab::Measure measure) {
    if (value.is_number()) return to_text(value.get<double>(), measure);
    return value.is_string() ? value.get<std::string>() : to_line(value);
}

void print_search(const lab::SeedSearch& search, const lab::Origin& origin) {
    say("{}: found {} among {} {}", origin.name, search.found.size(), search.searched,
        origin.simulated ? "seeds" : "matches");
    if (search.found.empty()) return;
    const bool timed = std::ranges::any_of(
        search.found, [](const lab::FoundMatch& match) { return match.time.has_value(); });
    report::TextTable table{{origin.simulated ? "seed" : "match"}};
    for (const lab::Condition& condition : search.conditions)
        table[0].push_back(condition.test.path);
    if (timed) table[0].emplace_back("first at");
    for (const lab::FoundMatch& match : search.found) {
        table.push_back({match.name});
        for (std::size_t i = 0; i < match.values.size(); ++i)
            table.back().push_back(found_text(match.values[i], search.measures[i]));
        if (timed) table.back().push_back(match.time ? fmt::format("{:g} s", *match.time) : "");
    }
    print_columns(table);
    if (!search.found.front().seed) return;
    say("");
    print_line(lab::Summary(origin).replay_command(*search.found.front().seed));
}

struct FindAction : Action {
    ScenarioOptions source;
    std::vector<std::string> conditions;
    BatchOptions batch{"1..100"};
    std::optional<int> limit;
    SummaryFlags flags;
    std::optional<std::string> out;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        arguments.option("--where", conditions,
                         "A figure of the match, as in 'duration > 900', or a number of events, as "
                         "in 'events.kill[distance > 200] >= 2'; all must hold");
        batch.declare(arguments,
                      "FIRST..LAST; 1..100 if absent. If SCENARIO is a store, all of its matches");
        arguments.number("--limit", limit, 1, INT32_MAX, "Stop at this many seeds");
        flags.declare(arguments);
        arguments.option("--out", out,
                         "Record the matches that are found as SEED.rfr in this folder");
    }

    Exit run() override {
        if (conditions.empty()) fail("--where is required, as in --where 'duration > 900'");
        lab::SeedSearch search{.options = flags.options()};
        if (limit) search.limit = *limit;
        const lab::Origin origin =
            lab::is_store(source.name) ? in_store(search) : by_playing(search);
        if (source.json) {
            print_json(search_json(search, origin));
        } else {
            print_search(search, origin);
            if (out) say("Kept {} in {}.", counted(std::ssize(search.found), "replay"), *out);
        }
        return Exit::success;
    }

    lab::Origin in_store(lab::SeedSearch& search) const {
        if (out || !source.overrides.empty() || !source.bot_options.bots.empty())
            fail("--set, --population, --bot and --out need a scenario, and {} is a store",
                 source.name);
        for (const std::string& text : conditions)
            search.conditions.push_back(lab::parse_condition(text, nullptr));
        lab::MergedStores stores({&source.name, 1});
        search_stores(search, stores,
                      batch.has_seeds() ? std::optional(batch.seeds()) : std::nullopt);
        return stores.origin();
    }

    lab::Origin by_playing(lab::SeedSearch& search) {
        const lab::SeedRange seeds = batch.seeds();
        const GamePtr game = source.load();
        for (const std::string& text : conditions)
            search.conditions.push_back(lab::parse_condition(text, &game->scenario.schema));
        lab::Origin origin = lab::origin_of(*game, source.name, source.overrides);
        origin.command += source.bot_options.as_typed();
        if (out) make_folder(*out);
        search_seeds(search, *game, origin, seeds,
                     batch.start(static_cast<double>(lab::SeedPlan{seeds}.size())));
        batch.clear_line();
        defer_interrupts(false);
        for (const lab::FoundMatch& match : search.found) {
            if (out)
                lab::keep_replay(*game, *match.seed, match.hash,
                                 std::filesystem::path(*out) / (match.name + ".rfr"));
        }
        return origin;
    }
};

}  // namespace

Subcommand find_command() {
    return {"find", "Search seeds for matches with certain figures or events",
            "ringfall find royale --seeds 1..500 --where 'events.kill[distance > 200]' --limit 3",
            std::make_shared<FindAction>()};
}

}  // namespace ringfall::cli
