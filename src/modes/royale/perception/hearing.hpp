#pragma once

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/world.hpp"

// Who hears what, and how little a sound gives away.

namespace ringfall::royale {

inline constexpr Angle sound_arc = full_turn / 8;
inline constexpr Length nearest_sound = metres(10);  // distances are this, doubled some times

// `way` leads from the listener to the source.
Sound rough_sound(Sound::Source source, Vec2 way);

// Whether a walker who is this way off is loud enough to hear.
bool steps_carry(const World& world, const Agent& walker, Vec2 way);

// What a player has heard since its last thought: the first few sounds, and the latest.
class RecentSounds {
public:
    static constexpr std::size_t capacity = 4;

    void add(const Sound& sound) {
        count_ = std::min(count_ + 1, capacity);
        sounds_[count_ - 1] = sound;
    }

    void move_to(std::vector<Sound>& list) {
        list.assign(sounds_.begin(), sounds_.begin() + static_cast<std::ptrdiff_t>(count_));
        count_ = 0;
    }

private:
    std::array<Sound, capacity> sounds_;
    std::size_t count_ = 0;
};

// A noise that goes on is not heard again and again, so that no bearing can be tracked.
class Hearing {
public:
    struct Heard {
        AgentId listener = none;
        Sound sound;
    };

    explicit Hearing(std::size_t agents) : last_(agents) {}

    // The shots, explosions and hits of the last step, as they reach each listener. Call it once
    // for each step. The answer is valid until the next call.
    std::span<const Heard> listen(const World& world);

    // Steps that carry to a listener. They make no new sound if it heard any at or after `since`.
    std::optional<Sound> hear_steps(const World& world, AgentId listener, Vec2 way, Tick since);

private:
    struct Last {
        Tick shot_carried = none;  // when this agent's shots last reached the others
        Tick steps_heard = none;
    };

    void spread(const World& world, const Circle& area, AgentId maker);

    std::vector<Last> last_;
    std::vector<Heard> heard_;
};

}  // namespace ringfall::royale
