#pragma once

#include "core/fixed.hpp"

// What server and client agree on before the first packet.

namespace ringfall::net {

// Time is always handed in: nothing in the server or the client reads a clock.
using Micros = std::int64_t;
inline constexpr Micros millisecond = 1000;
inline constexpr Micros second = 1000 * millisecond;

// A moment of the match, in 256ths of a tick.
using Moment = std::int64_t;

// After this much silence, each side takes the other to be gone.
inline constexpr Micros longest_silence = 2 * second;

// What IPv4 and UDP add to each datagram.
inline constexpr int header_bytes = 28;

struct NetConfig {
    int rate = 20;         // updates a second in a fight
    int rings = 2;         // of cells around a subject's own
    int burst_cap = 2048;  // bytes of one update
    int mtu = 1200;        // header_bytes included
    int parity_group = 4;  // datagrams for each one of parity; 0 for no error correction
    bool compress = false;
    bool culling = true;  // without it, every enemy in the area is sent, seen or not
    Micros interpolation = 100 * millisecond;
    Seconds spectator_delay = 0;
};

constexpr Micros time_of(std::int64_t ticks, std::int32_t tick_rate) {
    return ticks * second / tick_rate;
}

constexpr Moment moment_of(Micros time, std::int32_t tick_rate) {
    return time * 256 * tick_rate / second;
}

}  // namespace ringfall::net
