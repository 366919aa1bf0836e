#pragma once

#include "net/metrics.hpp"
#include "net/wire/messages.hpp"

namespace ringfall::net {

// A client's own player.
struct Self : royale::Agent {
    Vec2 position;
};

// Where the player will be when the server plays this frame's inputs: the server's last word, with
// the inputs that it had not yet played. Only walking is predicted.
class Prediction {
public:
    explicit Prediction(const Scenario& scenario) : scenario_(scenario) {}

    void reset();

    // With each newest update. It measures how far the guess for that tick was off.
    void correct(const Update& update, const std::optional<Self>& self, NetMetrics& metrics);

    // The tick of the state that a frame's inputs will be played on.
    Tick tick_of(std::int32_t frame) const;

    // Empty for one who does not play.
    std::optional<Self> guess(std::int32_t frame, std::span<const Input> unplayed);

private:
    struct Guess {
        Tick tick = none;
        Vec2 position;
    };

    const Scenario& scenario_;
    std::optional<Self> known_;
    Tick known_tick_ = 0;
    std::int32_t played_frame_ = 0;
    std::optional<Moment> lead_;  // of ticks over frames, smoothed
    std::array<Guess, 64> guesses_;
};

}  // namespace ringfall::net
