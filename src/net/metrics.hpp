#pragma once

#include "net/histogram.hpp"

namespace ringfall::net {

// What the server, the clients and the trial around them count. Nothing reads it to decide
// anything. Each member is explained in netsim/catalogue.cpp.
struct NetMetrics {
    std::int64_t packets_down = 0;
    std::int64_t packets_up = 0;
    std::int64_t packets_lost = 0;
    std::int64_t packets_malformed = 0;
    std::int64_t packets_recovered = 0;
    std::int64_t bytes_down = 0;
    std::int64_t bytes_up = 0;
    std::int64_t bytes_applied = 0;

    std::int64_t updates = 0;
    std::int64_t updates_applied = 0;
    std::int64_t updates_capped = 0;
    std::int64_t updates_throttled = 0;
    std::int64_t keyframes = 0;
    std::int64_t enters = 0;
    std::int64_t leaves = 0;
    std::int64_t cells_subscribed = 0;

    std::int64_t inputs = 0;
    std::int64_t inputs_rejected = 0;
    std::int64_t rewinds_clamped = 0;
    std::int64_t reconnects_unfinished = 0;
    std::int64_t death_cams = 0;
    std::int64_t death_cams_served = 0;

    std::int64_t hashes_checked = 0;
    std::int64_t positions_checked = 0;
    std::int64_t desyncs = 0;
    std::int64_t leaks = 0;

    // Microseconds: of CPU time in `netsim`, and by the wall clock in `serve`. In `netsim`, nothing
    // else differs from one run to the next.
    Histogram tick;
    Histogram input;
    Histogram physics;
    Histogram review;
    Histogram push;

    // Tenths of a millisecond.
    Histogram round_trip;
    Histogram jitter;
    Histogram rewind;
    Histogram reconnect;

    // Millimetres.
    Histogram rewind_error;
    Histogram uncompensated_error;
    Histogram correction;

    Histogram update_bytes;
    Histogram entities;
    Histogram subscriptions;
    Histogram neighbours;
    Histogram visible;
};

}  // namespace ringfall::net
