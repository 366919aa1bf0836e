#include "lab/studies/tournament/tournament.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "lab/run/origin.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "view/report/tournament_page.hpp"

namespace ringfall::cli {
namespace {

// "2-dodger". The number keeps apart names that lose all their letters.
std::string player_file_name(const lab::Tournament& tournament, std::size_t index) {
    constexpr std::size_t longest = 40;
    std::string name;
    for (const char letter : tournament.entrants[index].player.name) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '-')
            name += letter;
    }
    return fmt::format("{}-{}", index + 1, name.substr(0, longest));
}

void record_first_seed(const lab::Tournament& tournament, const lab::Arena& arena,
                       const std::filesystem::path& folder) {
    for (const lab::Encounter& encounter : tournament.encounters) {
        const auto [a, b] = encounter.players;
        const GamePtr game =
            arena.game(tournament.entrants[a].player, tournament.entrants[b].player);
        const std::string name = fmt::format("{}-vs-{}.rfr", player_file_name(tournament, a),
                                             player_file_name(tournament, b));
        write_replay(folder / name,
                     [&](const ByteSink& sink) { record(*game, tournament.seeds.first, sink); });
    }
}

struct TournamentAction : Action {
    ScenarioOptions source{.takes_replay = false};
    BatchOptions batch{"1..100"};
    std::vector<std::string> players;
    std::vector<std::string> seats;
    OutputOption html;
    std::optional<std::string> replays;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        arguments.required("--player", players,
                           "A built-in bot, a NAME of --bot, or NAME=BOT with BOT as in a "
                           "scenario; two or more");
        arguments.option("--seat", seats,
                         "An agent, entry or team that players take; all if absent; repeatable");
        batch.declare(arguments);
        arguments.option("--html", html.path, "Write a self-contained page");
        arguments.option("--replays", replays, "Record each pairing's first seed in this folder");
    }

    Document load() const {
        source.refuse_replay();
        Document document = load_document(source.name);
        document.external_bots = source.bot_options.external_bots();
        for (const std::string& assignment : source.overrides) {
            const std::string change = apply_override(document, assignment);
            if (!source.json) print_line(change);
        }
        return document;
    }

    Exit run() override {
        std::vector<lab::Contestant> contestants;
        contestants.reserve(players.size());
        for (const std::string& text : players) contestants.push_back(lab::parse_contestant(text));
        const lab::Arena arena(load(), contestants, seats);
        lab::Tournament tournament = plan_tournament(arena, std::move(contestants), batch.seeds());
        html.open({&source.name, 1});
        if (replays) {
            make_folder(*replays);
            record_first_seed(tournament, arena, *replays);
        }

        play_tournament(tournament, arena, batch.start(static_cast<double>(tournament.matches())));
        batch.clear_line();
        if (html) {
            lab::Origin origin = lab::origin_of(arena.base(), source.name, source.overrides);
            origin.programs = source.bot_options.programs();
            html.write(report::tournament_page(origin, tournament));
        }
        if (source.json) {
            print_json(tournament_json(tournament));
            return Exit::success;
        }
        say("{}: {}", source.name, report::schedule_text(tournament));
        print_columns(report::ratings_table(tournament));
        print_columns(report::head_to_head_table(tournament));
        say("");
        for (const std::string& note : report::rating_notes(tournament)) print_line(note);
        return Exit::success;
    }
};

}  // namespace

Subcommand tournament_command() {
    return {"tournament", "Rate bots, policies and programs against each other",
            "ringfall tournament tanks --player dodger --player random --seeds 1..10",
            std::make_shared<TournamentAction>()};
}

}  // namespace ringfall::cli
