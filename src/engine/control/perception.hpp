#pragma once

#include <memory>

#include "engine/control/controller.hpp"
#include "engine/control/observation_rows.hpp"

namespace ringfall {

// What some seats of one match see, hear and know. It only reads the match.
class Perception {
public:
    virtual ~Perception() = default;

    // Once each tick: those of its agents who live and must think, in the order of ids.
    virtual std::span<const AgentId> wake(const Match& match) = 0;

    // Once for an agent that wake() named.
    virtual ObservationRows observation_rows(const Match& match, AgentId agent) = 0;

    // The mode may wake it sooner. An agent that is never put to sleep thinks at every tick.
    virtual void sleep(AgentId agent, Tick until) = 0;
};

// For a mode in which nothing but the clock wakes a sleeper.
std::unique_ptr<Perception> make_timed_perception(Seats seats,
                                                  ObservationRows (*observation_rows)(const Match&,
                                                                                      AgentId));

}  // namespace ringfall
