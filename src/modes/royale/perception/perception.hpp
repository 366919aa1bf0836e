#pragma once

#include "core/timing_wheel.hpp"
#include "engine/control/perception.hpp"
#include "modes/royale/perception/hearing.hpp"
#include "modes/royale/perception/sight.hpp"
#include "modes/royale/perception/surroundings.hpp"

namespace ringfall::royale {

// Perception at the pace of bots: it decides when each agent looks and thinks, and puts sight,
// hearing and surroundings together. It must be shown each tick of the match once.
class RoyalePerception final : public Perception {
public:
    // Every agent is seated and watchful.
    RoyalePerception(const Match& match, Seed seed);

    // Only the seated are woken, and of those only the watchful see and hear. An agent of another
    // controller looks if it has a watchful mate here, who is told what it sees.
    void set_seats(const Scenario& scenario, Seats seats, Seats watchful);

    std::span<const AgentId> wake(const Match& match) override;

    // For an agent that wake() named. The observation's lists keep their storage.
    void observe(const Match& match, AgentId agent, Observation& out);
    ObservationRows observation_rows(const Match& match, AgentId agent) override;

    void attend(AgentId agent, const Attention& attention);
    // It will be told everything.
    void sleep(AgentId agent, Tick until) override;

    // From now on it is shown a copy of this match, restored from its state. A state does not say
    // what was just heard or felt, so that is noted here.
    void leave(const Match& match);

private:
    struct Observer {
        Attention attention;
        bool seated = true;
        bool blind = false;
        View view;
        Tick next_look = 0;
        Tick next_thought = 0;
        Tick last_look = none;
        Tick next_full_look = 0;
        RecentSounds sounds;
    };

    void think_at(AgentId agent, Tick tick);
    void look_at(AgentId agent, Tick tick);
    void hear(AgentId agent, const Sound& sound);
    void notice_step(const World& world);
    bool look(const World& world, AgentId agent);

    std::vector<Observer> observers_;
    TimingWheel due_;  // the sooner of each one's next look and thought
    Hearing hearing_;
    Surroundings surroundings_;
    Tick noticed_ = none;
    std::vector<AgentId> awake_;
    Observation scratch_;
};

// For seats that are watchful, and are told everything.
std::unique_ptr<Perception> make_perception(const Match& match, Seed seed, Seats seats);

}  // namespace ringfall::royale
