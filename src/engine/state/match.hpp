#pragma once

#include "core/random.hpp"
#include "engine/state/record.hpp"
#include "engine/state/table.hpp"

namespace ringfall {

struct Scenario;

// The first table of every mode.
struct Progress {
    static constexpr std::string_view name = "match";
    Id id = 0;
    Tick tick = 0;
    Outcome outcome = Outcome::playing;
    TeamId winner = none;
    Id next_id = 0;  // for rows that come and go

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("tick", tick, Unit::tick);
        f.label("outcome", outcome, "outcome");
        f.label("winner", winner, "team");
        f.add("next_id", next_id);
    }
};

// What every mode can say of an agent.
struct AgentSummary {
    Vec2 position;
    Length radius = 0;
    std::int32_t kills = 0;
    Tick death_tick = none;
    Cause death_cause = Cause::alive;

    bool alive() const { return death_cause == Cause::alive; }
};

// A match of any mode. It changes only through step(), and its tables are all of its state.
// The scenario must outlive it.
class Match {
public:
    Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    // Plays one tick of a match that is not over. Commands are untrusted: what the rules do not
    // allow, or cannot understand, has no effect.
    virtual void step(std::span<const Command> commands) = 0;

    virtual const Scenario& scenario() const = 0;
    virtual const Progress& progress() const = 0;
    Tick tick() const { return progress().tick; }
    bool over() const { return progress().outcome != Outcome::playing; }

    // Those of the last step; at tick 0, those of the set-up.
    virtual std::span<const Event> events() const = 0;

    virtual std::int32_t living() const = 0;
    virtual AgentSummary summary(AgentId agent) const = 0;

    // In the order of Schema::tables.
    virtual std::span<const Table* const> tables() const = 0;

    // Replaces the tables and rebuilds what is derived from them. Fails on values that the rules
    // could not safely play on from. Call it through restore(), which checks the shape first.
    virtual void load(std::span<const TableData> tables) = 0;

    // Throws away every cache and index. No result may depend on whether this is called.
    virtual void rebuild_caches() = 0;

    // Draws from another seed from now on.
    virtual void reseed(Seed seed) = 0;

    // Describes the first thing that should never be, if there is one.
    virtual std::optional<std::string> broken_invariant() const = 0;
};

}  // namespace ringfall
