#include "lab/run/batch.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "io/output_file.hpp"
#include "lab/run/outliers.hpp"
#include "lab/store/merge.hpp"

namespace ringfall::cli {
namespace {

struct BatchAction : Action {
    ScenarioOptions source;
    BatchOptions batch{"1..100"};
    Reporting reporting;
    std::optional<std::string> shard;
    std::optional<std::string> out;
    std::optional<std::string> outliers;
    std::optional<int> outlier_count;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        batch.declare(arguments);
        arguments.option("--shard", shard,
                         "I/N plays every N-th seed, from the I-th; I counts from 0");
        arguments.option("--out", out, "Keep the matches in this SQLite store, or resume it");
        arguments.option("--outliers", outliers,
                         "A folder for replays of the most extreme matches");
        arguments.number(
            "--outlier-count", outlier_count, 1, lab::Summary::max_extremes,
            "How many shortest, longest and timed-out matches to keep; 3 of each if absent");
        reporting.declare(arguments);
    }

    Exit run() override {
        const lab::SeedPlan seeds = lab::parse_shard(batch.seeds(), shard.value_or("0/1"));
        if (seeds.size() == 0) {
            warn(fmt::format("the shard {} holds none of the seeds {}, so no match is played",
                             *shard, to_text(seeds.range)));
        }
        const GamePtr game = source.load_to_play();
        lab::Origin origin = lab::origin_of(*game, source.name, source.overrides);
        origin.command += source.bot_options.as_typed();
        if (out) origin.programs = source.bot_options.programs();
        const lab::Sink each = reporting.prepare(origin, {source.name, out.value_or(source.name)});
        if (outliers) make_folder(*outliers);
        const lab::Workers workers = batch.start(static_cast<double>(seeds.size()));
        const lab::Summary summary =
            out ? play_into_store(*game, origin, seeds, workers, each)
                : play_batch(*game, origin, seeds, workers, reporting.options(), each);
        batch.clear_line();
        defer_interrupts(false);
        const Exit exit = reporting.conclude(summary, source.json, &game->scenario);
        if (!outliers) return exit;
        const auto files = keep_outliers(*game, summary, *outliers, outlier_count.value_or(3));
        if (!source.json) say("Kept {} replays in {}.", files.size(), *outliers);
        return exit;
    }

    lab::Summary play_into_store(const Game& game, const lab::Origin& origin,
                                 const lab::SeedPlan& seeds, const lab::Workers& workers,
                                 const lab::Sink& each) {
        fill_store(*out, game, origin, seeds, workers, [&](std::uint64_t had) { batch.skip(had); });
        defer_interrupts(false);
        lab::Summary summary = lab::MergedStores({&*out, 1}).summarize(reporting.options(), each);
        summary.origin.name = origin.name;
        summary.origin.command = origin.command;
        if (seeds.shards > 1) summary.missing = {};  // those are other shards' to play
        return summary;
    }
};

}  // namespace

Subcommand batch_command() {
    return {"batch", "Play many seeds on all cores and report on them",
            "ringfall batch royale --seeds 1..1000 --out royale.db --html royale.html",
            std::make_shared<BatchAction>()};
}

}  // namespace ringfall::cli
