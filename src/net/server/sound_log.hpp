#pragma once

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/world.hpp"
#include "net/wire/noise.hpp"

namespace ringfall::net {

// The last few sounds that each agent heard: all that it learns of an enemy whom it cannot see.
class SoundLog {
public:
    explicit SoundLog(std::size_t agents) : ears_(agents) {}

    void notice(const royale::World& world, const Event& event);

    // `way` leads from the listener to a hidden enemy.
    void listen_for_steps(const royale::World& world, AgentId listener, AgentId walker, Vec2 way);

    // Those after a tick, oldest first.
    void collect(AgentId listener, Tick after, std::vector<Noise>& noises) const;

private:
    struct Heard {
        Tick tick = none;
        Noise noise;
    };
    struct Ear {
        std::array<Heard, most_noises> heard;
        Tick next_steps = 0;
        Tick next_shot = 0;  // when this agent's shots next reach the others
    };

    void hear(AgentId listener, Tick tick, royale::Sound::Source source, Vec2 way);
    void spread(const royale::World& world, const Circle& area, AgentId maker);

    std::vector<Ear> ears_;
};

}  // namespace ringfall::net
