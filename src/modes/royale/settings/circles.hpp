#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall::royale {

struct Phase {
    enum class Anchor { previous, land };

    Seconds wait = seconds(60);
    Seconds shrink = seconds(30);
    std::optional<Length> radius;
    std::optional<Ratio> ratio;
    std::optional<Vec2> center;
    Health dps = one;
    Health dps_ramp = 0;
    std::optional<Ratio> spread;
    std::optional<Anchor> around;
    bool moving = false;
    Ratio density_bias = 0;

    // Set by resolve().
    Length end_radius = 0;
    Tick wait_ticks = 0;
    Tick shrink_ticks = 0;
};

// A part of the map where circle centres fall more or less often than elsewhere.
struct WeightedArea {
    Circle circle;
    Ratio weight = 0;
};

struct Circles {
    struct Start {
        std::optional<Vec2> center;
        std::optional<Length> radius;
    };

    Start start;
    Seconds delay = 0;
    Length edge_margin = 0;
    std::vector<WeightedArea> areas;
    bool revealed = false;
    bool inside_map = false;
    std::vector<Phase> phases;

    Circle start_circle() const { return {*start.center, *start.radius}; }
};

Keys keys_of(Circles& circles);
void resolve(Circles& circles, const Scenario& scenario);

}  // namespace ringfall::royale
