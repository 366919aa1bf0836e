#include "play/fork.hpp"

#include <algorithm>

#include "modes/bots.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "replay/diff/json_changes.hpp"
#include "replay/translation.hpp"

namespace ringfall {
namespace {

void refuse_other_world(const Json& before, const Json& after) {
    for (const JsonChange& change : changes_between(before, after)) {
        std::string key = split_path(change.path)[0];
        if (key == "seed") fail("a fork takes its new seed from --seed, not from --set");
        if (key == "map" || key == "mode" || key == "tick_rate" || key == "rules_revision") {
            std::ranges::replace(key, '_', ' ');
            fail("a fork cannot change the {}: found a change of {}", key, change.path);
        }
    }
}

// The state and the events refer to agents, teams, weapons and the like by their place in a list.
void refuse_other_names(const Header& parent, const Header& changed) {
    const auto& labels = parent.schema.labels;
    if (changed.teams != parent.teams || changed.schema.labels.at("team") != labels.at("team") ||
        changed.schema.labels.at("agent") != labels.at("agent")) {
        fail("a fork cannot change the roster: the agents and teams must stay the same");
    }
    for (const auto& [name, list] : changed.schema.labels) {
        if (!labels.contains(name) || labels.at(name) == list) continue;
        fail("a fork can change what each {} does, but cannot add or remove one", name);
    }
}

}  // namespace

ForkedMatch::ForkedMatch(const Replay& parent, const ForkRequest& request)
    : parent_(&parent),
      tick_(request.tick),
      unchanged_(request.overrides.empty() && !request.seed && request.external_bots.empty()),
      level_(level_of(parent, request.level)),
      header_(plan(request)),
      session_(header_, level_, built_in_bots),
      factories_(request.external_bots) {
    header_ = header_in_this_build(header_, session_.game());
}

// The parent's own later forks still happen, each with the new changes on top.
Header ForkedMatch::plan(const ForkRequest& request) {
    if (tick_ < 0 || tick_ > parent_->ticks()) {
        fail("found tick {}; allowed: 0 to {}, the replay's last", tick_, parent_->ticks());
    }
    Header header = parent_->header();
    if (header.forks.size() >= max_forks) fail("a match may be forked {} times", max_forks);
    auto fork = std::ranges::upper_bound(header.forks, tick_, {}, &Fork::tick);
    const Json& current = fork == header.forks.begin() ? header.scenario : fork[-1].scenario;
    fork = header.forks.insert(fork, {tick_, request.seed, current, parent_->checksum()});
    for (const auto added = fork; fork != header.forks.end(); ++fork) {
        if (fork != added && request.seed) fork->seed.reset();
        if (request.overrides.empty() && request.external_bots.empty()) continue;
        Document document{"the fork", fork->scenario, {}, request.external_bots};
        for (const std::string& assignment : request.overrides) {
            std::string change = apply_override(document, assignment);
            if (fork == added) changes_.push_back(std::move(change));
        }
        refuse_other_world(fork->scenario, document.json);
        const Header changed = header_of(*build_game(document, level_), header.seed);
        // Not the parent's own names, since this build may know more statuses or causes than it.
        const Document before{"the replay", fork->scenario};
        refuse_other_names(header_of(*build_game(before, level_), header.seed), changed);
        fork->scenario = changed.scenario;
    }
    return header;
}

// A later fork of the parent's is another game, so the external bots are started anew for it.
void ForkedMatch::seat_external_bots() {
    session_.take_due_forks();
    const Game& game = session_.game();
    if (std::exchange(seated_game_, &game) == &game) return;
    if (external_bots_) session_.runner().unseat(*external_bots_);
    external_bots_.reset();
    if (game.seating.external_bots.empty()) return;
    external_bots_.emplace(start_external_bots(game, factories_));
    session_.runner().seat(*external_bots_, game.seating.external_seats);
}

MatchResult ForkedMatch::record(const ByteSink& sink, const RecordOptions& options,
                                const Watcher& watch) {
    Recorder recorder(header_, level_->map(), sink, options);
    return play([&](const Match& match, std::span<const Command> commands) {
        recorder.watch(match, commands);
        if (watch) watch(match, commands);
    });
}

MatchResult ForkedMatch::play(const Watcher& watch) {
    const Schema& recorded = parent_->header().schema;
    TickReader reader(*parent_);
    Translation to_own(recorded.commands, header_.schema.commands);
    std::optional<Tick> other_commands;
    std::span<const Command> commands;
    const auto hash_as_parent = [&] { return StateHasher(session_.match(), recorded.tables)(); };
    for (Tick tick = 0;; ++tick) {
        watch(session_.match(), commands);
        const bool over = session_.match().over();
        if (tick <= tick_ && (tick == tick_ || over) && hash_as_parent() != reader.at(tick).hash) {
            warnings_.push_back(fmt::format(
                "this build's rules play the recorded commands differently, so tick {} is not the "
                "parent's; see ringfall verify",
                tick));
        }
        if (over) break;
        // The bots run from tick 0, beside the recorded commands, to have their memories.
        const bool follows = tick < tick_ || (unchanged_ && tick < parent_->ticks());
        std::span<const Command> played;
        if (follows) played = to_own(reader.at(tick + 1).commands);
        if (tick >= tick_) seat_external_bots();
        commands = session_.decide(played);
        if (follows) {
            const bool same = std::ranges::equal(commands, played);
            if (!same && !other_commands) other_commands = tick + 1;
            if (tick < tick_) commands = played;
        }
        session_.step(commands);
    }
    session_.runner().finish();
    if (other_commands) {
        warnings_.push_back(fmt::format(
            "this build's bots give other commands than the parent's from tick {}, so even an "
            "unchanged fork may end differently; see ringfall verify --bots",
            *other_commands));
    }
    const std::optional<MatchResult>& end = parent_->result();
    if (warnings_.empty() && unchanged_ && end && hash_as_parent() != end->hash) {
        warnings_.emplace_back(
            "nothing was changed, yet the fork does not end on its parent's hash; see ringfall "
            "verify");
    }
    return result_of(session_.match(), header_.last_seed(), session_.runner().agent_ticks());
}

}  // namespace ringfall
