#pragma once

#include "io/json.hpp"
#include "lab/metrics/heat.hpp"
#include "lab/metrics/statistics.hpp"
#include "lab/run/workers.hpp"

namespace ringfall::lab {

// One phase over many seeds. Its times and damage are the same in all of them.
struct ZonePhase {
    double announced = 0;
    double shrinks = 0;
    double ends = 0;
    double dps = 0;
    Mean radius;
    Distribution shift;       // of the centre, in metres
    Distribution edge_speed;  // of the edge's fastest point; empty if it jumps

    // The m/s that a player needs who sets out at the announcement, as scenario/zone_escape.hpp
    // has the ways. Both are empty if the phase gives no time at all.
    Figure centred_speed;
    Distribution far_side_speed;

    // Shares of seeds in which a sprint is too slow.
    Mean edge_faster;
    Mean too_far;
};

// The circles of many seeds, without playing any match.
struct ZonePreview {
    SeedRange seeds;
    double start_radius = 0;
    double sprint = 0;                  // m/s
    std::vector<std::string> warnings;  // those of `check` about the edge
    std::vector<ZonePhase> phases;
    Heat endings;  // the last circle's centre
};

// Fails if the scenario has no zone.
ZonePreview preview_zones(const Game& game, SeedRange seeds, const Workers& workers = {});

Json zones_json(const ZonePreview& preview);

}  // namespace ringfall::lab
