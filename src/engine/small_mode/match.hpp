#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/small_mode/rows.hpp"
#include "engine/small_mode/tick_share.hpp"
#include "engine/state/match.hpp"
#include "engine/state/streams.hpp"

namespace ringfall {

// What the small modes have in common: a roster that dies once, random streams, and the events
// "spawn" and "kill". A mode's World derives from it, adds its tables and sets itself up.
class SmallModeMatch : public Match {
public:
    void step(std::span<const Command> commands) final;
    const Scenario& scenario() const final { return *scenario_; }
    const Progress& progress() const final { return *progress_; }
    std::span<const Event> events() const final { return events_; }
    std::int32_t living() const final { return living_; }
    AgentSummary summary(AgentId agent) const final;
    std::span<const Table* const> tables() const final { return tables_; }
    void load(std::span<const TableData> tables) final;
    void rebuild_caches() override {}
    void reseed(Seed seed) final { streams.reseed(seed); }

    const Map& map() const { return *scenario_->map; }
    TeamId team_of(AgentId agent) const { return scenario_->roster[agent].team; }
    std::size_t group_of(AgentId agent) const { return scenario_->roster[agent].group; }
    Id new_id() { return progress_->next_id++; }

    // Takes any number, such as the agent that a command names.
    bool alive(AgentId agent) const {
        return agent >= 0 && agent < std::ssize(agents_) && agents_[agent].death_tick == none;
    }

    std::uint64_t tie_break(Id id) const { return tie_break_of(streams[0], tick(), id); }

    TickShare tick_share() const { return {tick(), scenario_->tick_rate}; }

    void emit(const Event& event) { events_.push_back(event); }

    // Records a living agent's death, credits a killer of another team, and emits Kill.
    void kill(const Kill& death);

    void end(Outcome outcome, TeamId winner = none);
    bool time_is_up() const { return tick() >= scenario_->ticks(scenario_->time_limit); }

    // The usual end: one team is left of several, or none is, or the time is up.
    void judge_last_team();

    Streams streams;

protected:
    // The names of the purposes must be static. The first one's stream serves tie_break(), and
    // nothing may draw from it.
    SmallModeMatch(const Scenario& scenario, std::span<const std::string_view> purposes, Seed seed);

    // They follow "match", "streams" and "agents".
    void add_tables(std::initializer_list<Table*> tables);

    // The rules of one step. tick() is already that of its end.
    virtual void play_tick(std::span<const Command> commands) = 0;

    // Where a living agent is, and how large.
    virtual Circle body_of(AgentId agent) const = 0;

    // The first reason, if any, why the rules could not safely play on from the tables just loaded.
    // Caches are stale.
    virtual std::optional<std::string> unplayable() const = 0;

private:
    const Scenario* scenario_;
    Single<Progress> progress_;
    Rows<AgentRecord> agents_;
    std::vector<Table*> tables_;
    std::int32_t living_;
    std::vector<Event> events_;
};

}  // namespace ringfall
