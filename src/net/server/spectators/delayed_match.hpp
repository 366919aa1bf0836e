#pragma once

#include <deque>

#include "net/server/visibility_cache.hpp"

namespace ringfall::net {

// The match as it was a while ago, for spectators. A match is deterministic, so a second one that
// is given the same commands later stands in for any amount of stored state.
class DelayedMatch {
public:
    DelayedMatch(const Scenario& scenario, Seed seed, Tick delay, int rings)
        : match_(start_match(scenario, seed)),
          visibility_(royale::world_of(*match_), rings),
          delay_(delay) {
        visibility_.refresh();
    }

    // With the commands of each step of the live match.
    void follow(std::span<const Command> commands) {
        ahead_.emplace_back(commands.begin(), commands.end());
        if (std::ssize(ahead_) > delay_) step();
    }

    // Once the live match is over, this plays what is left, a tick at a time.
    void step() {
        if (ahead_.empty()) return;
        match_->step(ahead_.front());
        ahead_.pop_front();
        visibility_.refresh();
    }

    VisibilityCache& visibility() { return visibility_; }
    const royale::World& world() const { return visibility_.world(); }

private:
    std::unique_ptr<Match> match_;
    VisibilityCache visibility_;
    Tick delay_;
    std::deque<std::vector<Command>> ahead_;
};

}  // namespace ringfall::net
