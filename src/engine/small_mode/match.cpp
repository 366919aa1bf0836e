#include "engine/small_mode/match.hpp"

namespace ringfall {

SmallModeMatch::SmallModeMatch(const Scenario& scenario, std::span<const std::string_view> purposes,
                               Seed seed)
    : streams(purposes, scenario.roster.size(), seed),
      scenario_(&scenario),
      tables_{&progress_, &streams, &agents_},
      living_(scenario.agent_count()) {
    for (AgentId id = 0; id < living_; ++id) agents_.push_back({id});
    events_.reserve(4 * scenario.roster.size() + 64);
}

void SmallModeMatch::add_tables(std::initializer_list<Table*> tables) {
    for (Table* table : tables) tables_.push_back(table);
}

void SmallModeMatch::step(std::span<const Command> commands) {
    events_.clear();
    ++progress_->tick;
    play_tick(commands);
}

AgentSummary SmallModeMatch::summary(AgentId agent) const {
    const AgentRecord& record = agents_[agent];
    const Circle body =
        alive(agent) ? body_of(agent) : Circle{record.death_position, record.death_radius};
    return {body.center, body.radius, record.kills, record.death_tick, record.death_cause};
}

void SmallModeMatch::load(std::span<const TableData> tables) {
    const auto expect = [](bool holds, std::string_view what) {
        if (!holds) fail("the state does not fit the scenario: {}", what);
    };
    for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i]->load(tables[i]);
    expect(tick() >= 0 && tick() < INT32_MAX / 2 && progress_->outcome >= Outcome::playing,
           "the match has no tick or outcome");
    expect(progress_->next_id >= 0 && progress_->next_id < INT32_MAX / 2, "the ids are used up");
    expect(agents_.size() == scenario_->roster.size() && agents_[0].id == 0, "the roster differs");
    living_ = 0;
    for (const AgentRecord& record : agents_) {
        expect(alive(record.id) == (record.death_cause == Cause::alive),
               "a cause of death is wrong");
        expect(record.kills >= 0 && record.kills <= max_agents, "a count of kills is impossible");
        living_ += alive(record.id) ? 1 : 0;
    }
    if (const auto reason = unplayable()) expect(false, *reason);
    rebuild_caches();
    events_.clear();
}

void SmallModeMatch::kill(const Kill& death) {
    AgentRecord& record = agents_[death.victim];
    record.death_tick = tick();
    record.death_cause = death.cause;
    record.death_position = death.position;
    record.death_radius = death.radius;
    --living_;
    if (death.killer != none && team_of(death.killer) != team_of(death.victim))
        ++agents_[death.killer].kills;
    emit(SmallModeEvents<>::pack(death));
}

void SmallModeMatch::end(Outcome outcome, TeamId winner) {
    progress_->outcome = outcome;
    progress_->winner = winner;
}

void SmallModeMatch::judge_last_team() {
    TeamId last = none;
    bool several = false;
    for (AgentId id = 0; id < std::ssize(agents_) && !several; ++id) {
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
