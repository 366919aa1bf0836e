#pragma once

#include "modes/royale/state/world.hpp"

namespace testing {

// Counts the things that a player would laugh at, each at most once for an agent in a match.
class BlunderWatch {
public:
    explicit BlunderWatch(std::size_t agents) : histories_(agents) {}

    struct Blunder {
        std::string_view kind;
        ringfall::AgentId agent;
    };

    // After each step. Returns those that it has just seen.
    std::vector<Blunder> watch(const ringfall::royale::World& world);

private:
    struct History {
        int idle_outside = 0;     // seconds in a row, outside the next circle
        int wrong_gun = 0;        // seconds in a row
        int revives_outside = 0;  // that it received
        bool overtaken = false;   // by the edge, after it had stood idle for long
        ringfall::Tick last_pickup = 0;
        std::vector<std::string_view> counted;
    };

    void note_event(const ringfall::royale::World& world, const ringfall::Event& event);
    void note_second(const ringfall::royale::World& world, ringfall::AgentId id);
    void count(std::string_view kind, ringfall::AgentId id);

    std::vector<History> histories_;
    std::vector<Blunder> found_;
};

}  // namespace testing
