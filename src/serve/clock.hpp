#pragma once

#include <chrono>
#include <functional>

#include "net/config.hpp"

namespace ringfall::serve {

// Two clocks, handed together to whatever must not read one, so that tests can set them.
struct Now {
    net::Micros steady = 0;
    std::int64_t unix_seconds = 0;  // for what another machine must judge
};

inline net::Micros steady_now() {
    using namespace std::chrono;
    return duration_cast<microseconds>(steady_clock::now().time_since_epoch()).count();
}

inline Now read_clocks() {
    return {steady_now(), std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())};
}

using Clock = std::function<Now()>;

}  // namespace ringfall::serve
