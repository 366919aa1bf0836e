#include "learn/episode.hpp"

#include "replay/playback.hpp"
#include "replay/recorder.hpp"

namespace ringfall::learn {

Episode::Episode(TaskPtr task, Seed seed, bool records)
    : task_(std::move(task)),
      runner_(task_->game->scenario, seed),
      bots_(task_->game->bot_config->make_bots()),
      encoder_(task_->encoder->copy()),
      records_(records) {
    begin();
    judge(0, {});
    observe();
}

Episode::Episode(const Episode& other)
    : task_(other.task_),
      runner_(task_->game->scenario, other.seed()),
      bots_(other.bots_->copy()),
      encoder_(other.encoder_->copy()),
      statuses_(other.statuses_),
      ended_(other.ended_),
      features_(other.features_),
      masks_(other.masks_),
      records_(other.records_),
      whole_history_(other.whole_history_),
      history_(other.history_),
      tick_ends_(other.tick_ends_) {
    const Game& game = *task_->game;
    restore(runner_.match(), snapshot_of(other.match()));
    bots_->adopt(other.match(), *game.bot_config, std::nullopt, game.seating.built_in_seats);
    encoder_->adopt(other.match(), *task_->encoder);
    runner_.reseat(*bots_, game.seating.built_in_seats);
    runner_.reseat(queue_, game.seating.external_seats);
}

// Seats everyone, with no memory of any earlier tick.
void Episode::begin() {
    const Seating& seating = task_->game->seating;
    runner_.seat(*bots_, seating.built_in_seats);
    runner_.seat(queue_, seating.external_seats);
    encoder_->begin(match(), seed(), seating.external_seats);
    encoder_->perceive(match());
    statuses_.assign(task_->agents.size(), {});
    whole_history_ = match().tick() == 0;
    history_.clear();
    tick_ends_.clear();
}

void Episode::restart(Seed seed) {
    runner_ = MatchRunner(task_->game->scenario, seed);
    begin();
    judge(0, {});
    observe();
}

void Episode::open(const Replay& replay, Tick tick) {
    const Header& header = replay.header();
    const Game& game = *task_->game;
    if (tick < 0 || tick > replay.ticks())
        fail("found tick {}; allowed: 0 to {}, the replay's last", tick, replay.ticks());
    if (header.mode != game.mode->name)
        fail("found a replay of the mode {}; allowed: {}", header.mode, game.mode->name);

    runner_ = MatchRunner(game.scenario, header.seed);
    TickReader reader(replay);
    if (!header.forks.empty() && header.forks.front().tick < tick) {
        // Its commands were played under other rules, so the bots start from the state alone.
        Playback playback(replay, game.level);
        playback.seek(tick);
        restore(runner_.match(), snapshot_of(playback.match()));
    }
    begin();
    Translation to_own(header.schema.commands, game.scenario.schema.commands);
    while (match().tick() < tick && !match().over()) {
        runner_.decide();
        play_tick(to_own(reader.at(match().tick() + 1).commands));
    }
    if (StateHasher(match(), header.schema.tables)() != reader.at(tick).hash) {
        fail(
            "the replay has another state at tick {} than this environment's scenario gives; make "
            "the environment with the replay as its scenario",
            tick);
    }
    judge(0, {});
    observe();
}

void Episode::step(std::span<const std::int32_t> choices, Tick ticks,
                   std::span<RewardTerms> terms) {
    std::ranges::fill(terms, RewardTerms{});
    if (ended_) return;
    act(choices);
    Tick played = 0;
    for (; played < ticks && !match().over(); ++played) {
        encoder_->carry_on(match(), commands_);
        for (const Command& command : commands_) queue_.push(command);
        commands_.clear();
        play_tick(runner_.decide());
        task_->rewards.count(match(), terms);
    }
    judge(played, terms);
    observe();
}

void Episode::act(std::span<const std::int32_t> choices) {
    const std::vector<ActionPart>& parts = task_->spaces().actions;
    const std::size_t mask_size = task_->spaces().choice_count();
    allowed_.resize(parts.size());
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        if (!statuses_[i].alive) continue;
        std::size_t first = i * mask_size;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const std::int32_t choice = choices[i * parts.size() + part];
            allowed_[part] = masks_[first + choice] != 0 ? choice : 0;
            first += parts[part].choices.size();
        }
        encoder_->act(match(), task_->agents[i], allowed_, commands_);
    }
}

void Episode::play_tick(std::span<const Command> commands) {
    runner_.step(commands);
    encoder_->perceive(match());
    if (!records_) return;
    history_.insert(history_.end(), commands.begin(), commands.end());
    tick_ends_.push_back(history_.size());
}

// Brings the statuses up to date and, after a step, adds the terms that no event tells.
void Episode::judge(Tick ticks, std::span<RewardTerms> terms) {
    const Scenario& scenario = task_->game->scenario;
    const Progress& progress = match().progress();
    const bool over = match().over();
    const bool out_of_time = over && progress.tick >= scenario.ticks(scenario.time_limit);
    ended_ = true;
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        Status& status = statuses_[i];
        if (status.finished()) {
            if (!terms.empty()) terms[i] = {};
            continue;
        }
        const AgentId agent = task_->agents[i];
        const AgentSummary now = match().summary(agent);
        if (!terms.empty()) {
            const Tick lived = now.alive() ? ticks : now.death_tick - (progress.tick - ticks);
            term(terms[i], RewardTerm::seconds) =
                static_cast<float>(std::max(lived, 0)) / static_cast<float>(scenario.tick_rate);
            if (now.alive() && status.alive)
                term(terms[i], RewardTerm::growth) = to_float(now.radius - status.radius);
            term(terms[i], RewardTerm::win) =
                progress.winner == scenario.roster[agent].team ? 1 : 0;
        }
        status.alive = now.alive();
        status.radius = now.radius;
        const bool out = !now.alive() && !encoder_->may_return(match(), agent);
        status.terminated = out || (over && !out_of_time);
        status.truncated = out_of_time && !status.terminated;
        ended_ = ended_ && status.finished();
    }
}

// The dead see zeros, and may only do nothing.
void Episode::observe() {
    const Spaces& spaces = task_->spaces();
    const std::size_t size = spaces.features.size();
    const std::size_t mask_size = spaces.choice_count();
    features_.assign(statuses_.size() * size, 0);
    masks_.assign(statuses_.size() * mask_size, 1);
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        ActionMask mask = std::span(masks_).subspan(i * mask_size, mask_size);
        if (statuses_[i].alive) {
            encoder_->observe(match(), task_->agents[i],
                              std::span(features_).subspan(i * size, size), mask);
            continue;
        }
        std::ranges::fill(mask, 0);
        for (const ActionPart& part : spaces.actions) {
            mask[0] = 1;
            mask = mask.subspan(part.choices.size());
        }
    }
}

void Episode::save_replay(const std::filesystem::path& path) const {
    if (!records_) fail("this environment keeps no commands; make it with the option record");
    if (!whole_history_)
        fail("this match was opened from a fork, so its commands from tick 0 are not known");
    Episode rest(*this);
    while (ended_ && !rest.match().over()) rest.play_tick(rest.runner_.decide());

    const Game& game = *task_->game;
    write_replay(path, [&](const ByteSink& sink) {
        Recorder recorder(header_of(game, seed()), game.level->map(), sink);
        MatchRunner again(game.scenario, seed());
        recorder.watch(again.match(), {});
        std::size_t first = 0;
        for (const std::size_t end : rest.tick_ends_) {
            const auto commands = std::span(rest.history_).subspan(first, end - first);
            again.step(commands);
            recorder.watch(again.match(), commands);
            first = end;
        }
        recorder.stop(again.match());
    });
}

}  // namespace ringfall::learn
