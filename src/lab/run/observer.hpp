#pragma once

#include "engine/state/result.hpp"
#include "lab/metrics/record.hpp"
#include "scenario/game.hpp"

namespace ringfall::lab {

// Turns the events of one match after another into records. It finds events and fields by name,
// so it serves every mode, and what a mode lacks stays unknown.
class Observer {
public:
    explicit Observer(const Game& game);

    void watch(const Match& match, Seed seed) {
        for (const Event& event : match.events()) note(event, match);
        if (match.over()) note_end(match, seed);
    }

    // Ends this match and is ready for the next.
    MatchRecord finish(const MatchResult& result);

private:
    enum class Role { ignored, spawn, land, shoot, hit, kill, phase };

    // Where a field is among an event's values. A point's y follows its x.
    using Column = std::optional<std::size_t>;

    struct Counter {
        std::size_t tally = 0;
        Column field;
        std::int32_t label = 0;
    };

    struct Kind {
        Role role = Role::ignored;
        Column agent;
        Column other;  // the attacker or the killer
        Column cause;
        Column weapon;
        Column length;  // the distance or the radius
        Column point;
        Column phase;
        std::span<const std::string> weapons;
        std::vector<Counter> counters;
    };

    Kind describe(const Layout& layout) const;
    void add_counter(std::size_t index);
    void begin();
    void note(const Event& event, const Match& match);
    void note_death(const Kind& kind, const Event& event, double time);
    void note_end(const Match& match, Seed seed);
    Death death_of(AgentId agent, double time, Cause cause) const;
    double in_seconds(Tick tick) const { return static_cast<double>(tick) / scenario_->tick_rate; }

    struct Trace {
        std::optional<Vec2> landing;
        bool flew = false;
        const std::string* weapon = nullptr;
        std::optional<std::size_t> open_death;
    };

    const Game* game_;
    const Scenario* scenario_;
    std::vector<Circle> towns_;
    std::vector<Tally> tallies_;
    std::vector<Kind> kinds_;
    std::vector<Player> roster_;

    MatchRecord record_;
    std::vector<Trace> traces_;
    std::vector<std::int64_t> counts_;
};

}  // namespace ringfall::lab
