#include "ringfall/ringfall.hpp"

#include "engine/control/command_queue.hpp"
#include "external/answers.hpp"
#include "external/messages.hpp"
#include "io/output_file.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "replay/recorder.hpp"

namespace ringfall::api {

struct Scenario::Loaded {
    GamePtr game;
    std::map<std::string, AgentId, std::less<>> driven;
};

Scenario::Scenario(const std::string& name_or_path, const std::vector<std::string>& overrides,
                   const std::vector<std::string>& driven) {
    Document document = load_document(name_or_path);
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    for (const std::string& name : driven) document.external_bots[name] = nullptr;
    Loaded loaded{build_game(document)};
    for (const AgentId agent : loaded.game->seating.external_seats)
        loaded.driven[loaded.game->scenario.roster[agent].name] = agent;
    loaded_ = std::make_shared<const Loaded>(std::move(loaded));
}

std::string Scenario::json() const {
    return to_pretty(loaded_->game->resolved);
}

struct Match::Playing {
    struct Driven {
        std::optional<ObservationRows> observation;  // of this tick
        std::size_t commands = 0;                    // for the next step
    };

    std::shared_ptr<const Scenario::Loaded> loaded;
    const Game& game = *loaded->game;
    MatchRunner runner;
    const ringfall::Match& match = runner.match();
    std::unique_ptr<Bots> bots = game.bot_config->make_bots();
    std::unique_ptr<Perception> perception;
    std::map<AgentId, Driven> driven;
    CommandQueue queue;
    std::optional<OutputFile> file;
    std::optional<Recorder> recorder;

    Playing(std::shared_ptr<const Scenario::Loaded> its_scenario, Seed seed)
        : loaded(std::move(its_scenario)), runner(game.scenario, seed) {
        runner.seat(*bots, game.seating.built_in_seats);
        runner.seat(queue, game.seating.external_seats);
        if (!loaded->driven.empty())
            perception = game.mode->make_perception(match, seed, game.seating.external_seats);
        look();
    }
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;

    ~Playing() {
        try {
            if (recorder) finish_replay();
        } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
            // A destructor can tell nobody. What was written stays as NAME.partial.
        }
    }

    AgentId driven_agent(std::string_view name) const {
        const auto found = loaded->driven.find(name);
        if (found != loaded->driven.end()) return found->second;
        fail("found \"{}\"; allowed: an agent that the Scenario was told you drive", name);
    }

    // At every tick, so that what an agent hears does not depend on when it is asked.
    void look() {
        driven.clear();
        if (!perception || match.over()) return;
        for (const AgentId agent : perception->wake(match))
            driven[agent].observation = perception->observation_rows(match, agent);
    }

    // After a failure the match can go on, but not its replay.
    void keep_recording(std::span<const Command> played) {
        try {
            recorder->watch(match, played);
            if (match.over()) finish_replay();
        } catch (const Error&) {
            recorder.reset();
            throw;
        }
    }

    void finish_replay() {
        recorder->stop(match);
        recorder.reset();
        file->finish();
    }
};

Match::Match(const Scenario& scenario, std::uint64_t seed)
    : playing_(std::make_unique<Playing>(scenario.loaded_, seed)) {}
Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;
Match::~Match() = default;

void Match::record(const std::filesystem::path& replay) {
    Playing& playing = *playing_;
    if (tick() > 0 || playing.recorder) fail("record() must come once, before the first step");
    OutputFile& file = playing.file.emplace(replay, OutputFile::IfUnfinished::keep);
    playing.recorder.emplace(header_of(playing.game, playing.runner.seed()),
                             playing.game.level->map(),
                             [&file](std::string_view bytes) { file.write(bytes); });
    playing.keep_recording({});
}

std::string Match::observe(std::string_view agent) const {
    const AgentId id = playing_->driven_agent(agent);
    const std::optional<ObservationRows>& observation = playing_->driven[id].observation;
    if (!observation) return "null";
    return external::observation_line(playing_->game.scenario, tick(), id, *observation);
}

void Match::command(std::string_view agent, std::string_view json) {
    const AgentId id = playing_->driven_agent(agent);
    std::size_t& commands = playing_->driven[id].commands;
    if (commands == external::max_commands_per_thought)
        fail("{} has {} commands for this step, the most allowed", agent, commands);
    playing_->queue.push(
        external::read_command(external::parse_object(json), id, playing_->game.scenario.schema));
    ++commands;
}

void Match::step() {
    Playing& playing = *playing_;
    if (over()) fail("the match is over");
    const std::span<const Command> commands = playing.runner.decide();
    playing.runner.step(commands);
    playing.look();
    if (playing.recorder) playing.keep_recording(commands);
}

int Match::tick() const {
    return playing_->match.tick();
}

bool Match::over() const {
    return playing_->match.over();
}

std::string Match::hash() const {
    return to_hex(hash_of(playing_->match));
}

std::vector<Agent> Match::agents() const {
    const Game& game = playing_->game;
    std::vector<Agent> all;
    all.reserve(game.scenario.roster.size());
    for (AgentId id = 0; id < game.scenario.agent_count(); ++id) {
        const RosterEntry& entrant = game.scenario.roster[id];
        const AgentSummary summary = playing_->match.summary(id);
        all.push_back({.name = entrant.name,
                       .team = game.scenario.teams[entrant.team].name,
                       .driven = game.seating.external_bot_of.contains(id),
                       .alive = summary.alive(),
                       .winner = entrant.team == playing_->match.progress().winner,
                       .x = static_cast<double>(summary.position.x) / one,
                       .y = static_cast<double>(summary.position.y) / one,
                       .kills = summary.kills});
    }
    return all;
}

}  // namespace ringfall::api
