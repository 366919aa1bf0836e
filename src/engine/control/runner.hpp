#pragma once

#include <functional>
#include <memory>

#include "engine/control/controller.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/state/result.hpp"

namespace ringfall {

// Called at tick 0 with no commands, then after each step with the commands that it played.
using Watcher = std::function<void(const Match&, std::span<const Command>)>;

// A match and the controller of each of its seats. Every match is played here, so this is the one
// place where commands from different sources meet. The scenario and controllers must outlive it.
class MatchRunner {
public:
    // At tick 0, with every seat empty. The agent of an empty seat is given no commands.
    MatchRunner(const Scenario& scenario, Seed seed);

    // The controller begins, at the present tick, in these seats. Whoever had one loses it.
    void seat(Controller& controller, Seats seats);
    // The same without begin(), for a controller that plays on with its memory.
    void reseat(Controller& controller, Seats seats);
    void unseat(Controller& controller);

    // Asks the controllers, in the order of their seating, what to play next. A command for a seat
    // that its controller does not have is dropped. The answer is valid until the next call.
    std::span<const Command> decide();

    // Plays one tick: of what decide() gave, or else of what a replay recorded.
    void step(std::span<const Command> commands);

    // Tells the controllers that the match is over.
    void finish();

    // Plays from the present tick to the end.
    MatchResult play(const Watcher& watch = {});

    // Goes on from the same state under another scenario of the same roster, and perhaps from
    // another seed. Returns the match that was played so far.
    std::unique_ptr<Match> change_scenario(const Scenario& scenario, std::optional<Seed> seed);

    Match& match() { return *match_; }
    const Match& match() const { return *match_; }
    Seed seed() const { return seed_; }
    std::int64_t agent_ticks() const { return agent_ticks_; }  // as in MatchResult
    MatchResult result() const { return result_of(*match_, seed_, agent_ticks_); }

private:
    Seed seed_;
    std::unique_ptr<Match> match_;
    std::vector<Controller*> controllers_;
    std::vector<const Controller*> controller_of_;  // by agent
    std::vector<Command> commands_;
    std::int64_t agent_ticks_ = 0;
};

std::vector<AgentId> all_seats(const Scenario& scenario);

// A whole match with one controller in every seat.
MatchResult play(const Scenario& scenario, Controller& controller, Seed seed,
                 const Watcher& watch = {});

}  // namespace ringfall
