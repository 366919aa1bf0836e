#include "engine/small_mode/plain_match.hpp"

namespace ringfall {

PlainMatch::PlainMatch(const Scenario& scenario, std::span<const std::string_view> purposes,
                       Seed seed)
    : streams(purposes, scenario.roster.size(), seed),
      scenario_(&scenario),
      tables_{&progress_, &streams, &fates_},
      living_(scenario.agent_count()) {
    for (AgentId id = 0; id < living_; ++id) fates_.push_back({id});
    events_.reserve(4 * scenario.roster.size() + 64);
}

void PlainMatch::add_tables(std::initializer_list<Table*> tables) {
    for (Table* table : tables) tables_.push_back(table);
}

void PlainMatch::step(std::span<const Command> commands) {
    events_.clear();
    ++progress_->tick;
    play_tick(commands);
}

AgentSummary PlainMatch::summary(AgentId agent) const {
    const Fate& fate = fates_[agent];
    const Circle body =
        alive(agent) ? body_of(agent) : Circle{fate.death_position, fate.death_radius};
    return {body.center, body.radius, fate.kills, fate.death_tick, fate.death_cause};
}

void PlainMatch::load(std::span<const Cells> tables) {
    const auto expect = [](bool holds, std::string_view what) {
        if (!holds) fail("the state does not fit the scenario: {}", what);
    };
    for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i]->load(tables[i]);
    expect(tick() >= 0 && tick() < INT32_MAX / 2 && progress_->outcome >= Outcome::playing,
           "the match has no tick or outcome");
    expect(progress_->next_id >= 0 && progress_->next_id < INT32_MAX / 2, "the ids are used up");
    expect(fates_.size() == scenario_->roster.size() && fates_[0].id == 0, "the roster differs");
    living_ = 0;
    for (const Fate& fate : fates_) {
        expect(alive(fate.id) == (fate.death_cause == Cause::alive), "a cause of death is wrong");
        expect(fate.kills >= 0 && fate.kills <= max_agents, "a count of kills is impossible");
        living_ += alive(fate.id) ? 1 : 0;
    }
    if (const auto reason = unplayable()) expect(false, *reason);
    rebuild_caches();
    events_.clear();
}

void PlainMatch::kill(const Kill& death) {
    Fate& fate = fates_[death.victim];
    fate.death_tick = tick();
    fate.death_cause = death.cause;
    fate.death_position = death.position;
    fate.death_radius = death.radius;
    --living_;
    if (death.killer != none && team_of(death.killer) != team_of(death.victim))
        ++fates_[death.killer].kills;
    emit(PlainEvents<>::pack(death));
}

void PlainMatch::end(Outcome outcome, TeamId winner) {
    progress_->outcome = outcome;
    progress_->winner = winner;
}

void PlainMatch::judge_last_team() {
    TeamId last = none;
    bool several = false;
    for (AgentId id = 0; id < std::ssize(fates_) && !several; ++id) {
        if (!alive(id)) continue;
        several = last != none && last != team_of(id);
        last = team_of(id);
    }
    if (last == none) {
        end(Outcome::draw);
    } else if (!several && scenario_->teams.size() > 1) {
        end(Outcome::win, last);
    } else if (time_is_up()) {
        end(Outcome::timeout);
    }
}

}  // namespace ringfall
