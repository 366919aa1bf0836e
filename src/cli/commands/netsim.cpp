#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/net_options.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "netsim/figures_json.hpp"
#include "netsim/prometheus.hpp"
#include "netsim/trial.hpp"
#include "replay/recorder.hpp"
#include "view/report/net/net_tables.hpp"
#include "view/report/pages.hpp"

namespace ringfall::cli {
namespace {

struct NetsimAction : Action {
    static constexpr int most_rooms = 8;

    ScenarioOptions source;
    NetOptions options;
    std::optional<Seed> seed;
    std::optional<std::string> seeds;
    std::optional<int> rooms;
    std::optional<std::string> out;
    OutputOption html;
    OutputOption prometheus;
    ExpectOption gate;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        options.declare(arguments);
        arguments.seed("--seed", seed, "The first room's seed; the scenario's if absent");
        arguments.number("--rooms", rooms, 1, most_rooms, "Rooms played at once; 1 if absent");
        arguments.option("--seeds", seeds, "FIRST..LAST: a room for each, --rooms at a time");
        arguments.option("--out", out, "Record the first room's match as this replay");
        arguments.option("--html", html.path, "Write a self-contained page with charts");
        arguments.option("--prometheus", prometheus.path, "Write the figures as Prometheus text");
        gate.declare(arguments);
    }

    lab::SeedRange seed_range(const Scenario& scenario) const {
        if (seed && seeds) fail("--seed and --seeds: give one or the other");
        if (seeds) return lab::parse_seeds(*seeds);
        const Seed first = seed.value_or(scenario.seed);
        const Seed last = first + rooms.value_or(1) - 1;
        if (last < first) fail("--rooms: there are not {} seeds from {} on", *rooms, first);
        return {first, last};
    }

    void open_files() {
        std::vector<std::string> taken{source.name};
        if (out) refuse_overwriting(*out, taken);
        if (out) taken.push_back(*out);
        html.open(taken);
        if (html) taken.push_back(*html.path);
        prometheus.open(taken);
    }

    net::Figures play(const Game& game, const net::Setup& setup, lab::SeedRange range) const {
        BatchOptions batch("");
        lab::Workers workers = batch.start(static_cast<double>(range.last - range.first) + 1);
        workers.jobs = rooms.value_or(1);
        if (!out) return play_rooms(game, range, setup, workers);
        net::Figures figures;
        write_replay(*out, [&](const ByteSink& sink) {
            Recorder recorder(header_of(game, range.first), game.level->map(), sink);
            figures = play_rooms(game, range, setup, workers,
                                 [&](const Match& match, std::span<const Command> commands) {
                                     recorder.watch(match, commands);
                                 });
        });
        return figures;
    }

    void print(const net::Figures& figures) const {
        const net::NetMetrics& metrics = figures.metrics;
        say("{}: {}", source.name, report::net_headline(figures));
        print_columns(report::traffic_table(figures));
        print_columns(report::spreads_table(figures));
        print_columns(report::cheats_table(figures));
        print_columns(report::rooms_table(figures, most_rooms));
        say("");
        say("{} and {} in {} and {} checked; {} dropped", counted(metrics.leaks, "leak"),
            counted(metrics.desyncs, "desync"), counted(metrics.positions_checked, "position"),
            counted(metrics.hashes_checked, "whole picture"),
            counted(metrics.packets_malformed, "malformed packet"));
        if (metrics.reconnects_unfinished > 0)
            say("{} unfinished at the end", counted(metrics.reconnects_unfinished, "reconnect"));
        if (out) say("replay   {}", *out);
    }

    Exit run() override {
        const net::Setup setup = options.setup();
        const std::optional<Seconds> duration = options.duration();
        const GamePtr game = net::networked(*source.load(), source.name, duration);
        if (setup.cheaters > game->scenario.agent_count()) {
            fail("--cheaters: found \"{}\"; allowed: at most the {} of the scenario",
                 setup.cheaters, counted(game->scenario.agent_count(), "agent"));
        }
        const lab::SeedRange range = seed_range(game->scenario);
        Json blank = figures_json(net::Figures{.tick_rate = 1});
        blank["rooms"] = nullptr;
        gate.prepare(blank);
        open_files();

        const net::Figures figures = play(*game, setup, range);
        if (html)
            html.write(
                report::net_page(lab::origin_of(*game, source.name, source.overrides), figures));
        if (prometheus) prometheus.write(prometheus_text(figures));
        if (!source.json) print(figures);
        return gate.conclude(figures_json(figures), source.json);
    }
};

}  // namespace

Subcommand netsim_command() {
    return {"netsim", "Play a match with every agent behind a simulated network link",
            "ringfall netsim royale-200 --rtt 150 --loss 0.05 --duration 300 --html net.html",
            std::make_shared<NetsimAction>()};
}

}  // namespace ringfall::cli
