#pragma once

#include "core/fixed.hpp"

namespace ringfall {

// share_of_second() for many amounts in one tick, with no division for each. The amounts are from 0
// to below 2^29.
class TickShare {
public:
    constexpr TickShare(Tick tick, std::int32_t tick_rate)
        : tick_rate_(tick_rate), tick_in_second_(tick % tick_rate), per_tick_(tick_rate) {}

    constexpr Fixed of(Fixed per_second) const {
        const Fixed whole = per_tick_(per_second);
        const Fixed rest = per_second - whole * tick_rate_;
        return whole + per_tick_(rest * (tick_in_second_ + 1)) - per_tick_(rest * tick_in_second_);
    }

private:
    std::int32_t tick_rate_;
    std::int32_t tick_in_second_;
    Divider per_tick_;
};

}  // namespace ringfall
