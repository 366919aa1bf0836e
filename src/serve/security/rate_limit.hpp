#pragma once

#include <algorithm>

#include "net/config.hpp"

namespace ringfall::serve {

// Lets a steady rate through, and a burst after a pause.
class RateLimit {
public:
    RateLimit(int a_second, int burst)
        : interval_(net::second / a_second), allowance_(interval_ * burst) {}

    bool allows(net::Micros now) {
        const net::Micros paid_until = std::max(paid_until_, now) + interval_;
        if (paid_until > now + allowance_) return false;
        paid_until_ = paid_until;
        return true;
    }

    // As if nothing had ever come.
    bool is_rested(net::Micros now) const { return paid_until_ <= now; }

private:
    net::Micros interval_;
    net::Micros allowance_;
    net::Micros paid_until_ = 0;
};

// Of one client, over either transport. The burst is what piles up behind a link that stalls.
inline RateLimit message_limit(std::int32_t tick_rate = 0) {
    const int a_second = std::max(120, 3 * tick_rate);
    return {a_second, 5 * a_second};
}

}  // namespace ringfall::serve
