#pragma once

#include "modes/royale/bots/context.hpp"
#include "modes/royale/perception/observation.hpp"

namespace ringfall::royale {

// Longer than any match, and small enough to add and to weigh.
inline constexpr Seconds endless_trip = seconds(100'000);

Seconds time_to_cover(Length distance, Speed speed);

// A straight walk at a steady pace.
struct Trip {
    Vec2 from;
    Vec2 to;
    Tick start = 0;
    Seconds duration = 0;
    Length inset = 0;  // how far inside the edge the walker must be
};

// How long the walker is outside the circle as that moves.
Seconds exposure_of(const Trip& trip, const ZoneView& zone, std::int32_t tick_rate);

// The last tick at which the trip can start with no exposure; its own start if there is none.
Tick latest_start(Trip trip, const ZoneView& zone, std::int32_t tick_rate);

// The rotation after the announced one, as far as players can know it: where its circle may fall.
class NextZoneEstimate {
public:
    NextZoneEstimate(const BotContext& context, const ZoneView& zone,
                     const std::optional<RevealedCircle>& revealed);

    // The mean cost of getting into that circle from a place, leaving when it is announced.
    std::int64_t expected_cost(Vec2 place, Speed speed, Length detour = 0) const;

    // The middle of where it may fall.
    std::optional<Vec2> anchor() const {
        return count_ == 0 ? std::nullopt : std::optional(anchor_);
    }

private:
    const BotContext* context_;
    Length radius_;  // of the announced circle
    const Phase* phase_ = nullptr;
    Vec2 anchor_;
    std::array<Vec2, 12> centers_;
    int count_ = 0;
};

}  // namespace ringfall::royale
