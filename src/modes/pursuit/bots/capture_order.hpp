#pragma once

#include "modes/pursuit/bots/flying.hpp"

namespace ringfall::pursuit {

inline constexpr std::size_t longest_order = 6;

// For how long an eagle expects a chick to keep its course.
inline constexpr Seconds prediction_time = seconds(4);

// The eagle after it has caught one more chick, and the time so far.
struct Leg {
    Sighting eagle;
    Seconds time = 0;
};
Leg next_leg(const Map& map, const Leg& from, const Sighting& chick, Length slack);

struct CaptureOrder {
    AgentId first = none;
    Seconds time = INT32_MAX;  // for all
};

// Chicks that run from the eagle will not be where a plan expects them, so later legs count less.
struct PlanDiscount {
    Ratio next_leg = one;   // what each leg counts, beside the one before
    AgentId chased = none;  // to start with another chick costs `switching` more
    Seconds switching = 0;
};

// The quickest order for up to `longest_order` chicks, by branch and bound.
CaptureOrder quickest_order(const Map& map, const Sighting& eagle,
                            std::span<const Sighting* const> chicks, Length slack,
                            const PlanDiscount& discount = {});

}  // namespace ringfall::pursuit
