#pragma once

#include "engine/state/result.hpp"
#include "lab/run/combat_observer.hpp"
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
    struct Counter {
        std::size_t tally = 0;
        EventKind::Column field;
        std::int32_t label = 0;
    };

    void add_counter(std::size_t index);
    void begin();
    void note(const Event& event, const Match& match);
    void note_agent(const EventKind& kind, const Event& event, double time);
    void note_phase(const EventKind& kind, const Event& event, double time);
    void note_death(const EventKind& kind, const Event& event, double time);
    void note_end(const Match& match, Seed seed);
    void finish_places(MatchRecord& record) const;
    std::string landing_name(Vec2 point) const;
    Death death_of(AgentId agent, double time, Cause cause) const;
    double in_seconds(Tick tick) const { return static_cast<double>(tick) / scenario_->tick_rate; }

    struct Trace {
        std::optional<Vec2> landing;
        Figure flew_until;  // empty for one who started on the ground, or never reached it
        const std::string* weapon = nullptr;
        std::optional<std::size_t> open_death;
    };

    const Game* game_;
    const Scenario* scenario_;
    std::vector<Circle> towns_;
    std::vector<Tally> tallies_;
    std::vector<EventKind> kinds_;
    std::vector<std::vector<Counter>> counters_;  // by kind
    std::vector<Player> roster_;
    CombatObserver combat_;

    MatchRecord record_;
    std::vector<Trace> traces_;
    std::vector<std::int64_t> counts_;
    std::vector<std::int64_t> pickups_;  // by place
    std::optional<Vec2> last_circle_;
};

}  // namespace ringfall::lab
