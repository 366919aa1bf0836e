#include "modes/royale/settings/circles.hpp"

#include "core/decimal.hpp"

namespace ringfall::royale {

Keys keys_of(Phase& p) {
    static constexpr std::array<std::string_view, 2> anchors{"previous", "land"};
    return {
        key("wait", "From the announcement until the edge moves", p.wait, any_time),
        key("shrink", "How long the edge moves", p.shrink, any_time),
        key("radius", "The new radius", p.radius, any_length),
        key("ratio", "The new radius as a share of the old", p.ratio, any_share),
        key("center", "The new centre; drawn from the seed if absent", p.center, any_coordinate),
        key("dps", "Damage a second outside", p.dps, any_health),
        key("dps_ramp", "What each unbroken second outside adds to dps", p.dps_ramp, any_health),
        key("spread", "How far a drawn centre may move, over the old radius", p.spread,
            Range{0, 2 * one}),
        key("around", "What the centre is drawn around", p.around, anchors),
        key("moving", "Whether the drawn circle may leave the old one", p.moving),
        key("density_bias", "How far the draw leans toward living players", p.density_bias,
            any_share),
    };
}

Keys keys_of(WeightedArea& a) {
    return {
        required(key("center", "An area needs a centre", a.circle.center, any_coordinate)),
        required(key("radius", "An area needs a radius", a.circle.radius, any_length)),
        key("weight", "How much likelier than elsewhere; 0 excludes it", a.weight, any_factor),
    };
}

Keys keys_of(Circles::Start& s) {
    return {
        key("center", "The map's middle if absent", s.center, any_coordinate),
        key("radius", "Encloses the map if absent", s.radius, any_length),
    };
}

Keys keys_of(Circles& c) {
    return {
        key("start", "The circle before the first phase", c.start),
        key("delay", "Before the first announcement", c.delay, any_time),
        key("edge_margin", "How far inside the edge a body must be", c.edge_margin, short_length),
        key("areas", "Where drawn centres fall never, less often or more often", c.areas),
        key("revealed", "Whether players know the circle after the announced one", c.revealed),
        key("inside_map", "Whether drawn circles keep within the map's edges", c.inside_map),
        key("phases", "Each announces a circle, waits, then shrinks to it", c.phases),
    };
}

namespace {

// Past the farthest corner by a body's width, so that nobody starts outside.
Length enclosing_radius(Vec2 center, Vec2 size, Length edge_margin) {
    const Vec2 farthest{std::max(center.x, size.x - center.x),
                        std::max(center.y, size.y - center.y)};
    return std::min(length(farthest) + metres(1) + edge_margin, any_length.high);
}

// The circle of 75% of the map's area; 355/113 is pi to seven digits.
Length opening_radius(Vec2 size) {
    return narrow(square_root(Area{size.x} * size.y / 4 * 3 / 355 * 113));
}

void resolve_phase(Phase& phase, Length before, const Scenario& scenario, std::size_t index) {
    const std::string path = fmt::format("circles.phases.{}", index);
    if (phase.radius && phase.ratio) {
        reject(path, "both radius and ratio", "one of them (null removes the other)");
    }
    if (!phase.radius && !phase.ratio && index > 0) phase.ratio = percent(50);
    if (!phase.radius && !phase.ratio) {
        phase.radius = std::min(opening_radius(scenario.map->size()), before);
        phase.around = phase.around.value_or(Phase::Anchor::land);
    }
    phase.around = phase.around.value_or(Phase::Anchor::previous);
    phase.spread = phase.spread.value_or(phase.around == Phase::Anchor::land ? percent(5) : one);
    phase.end_radius = phase.radius ? *phase.radius : times(before, *phase.ratio);
    phase.wait_ticks = scenario.ticks(phase.wait);
    phase.shrink_ticks = scenario.ticks(phase.shrink);
    if (phase.end_radius > before && !phase.center && !phase.moving) {
        reject(path + ".radius", to_decimal(phase.end_radius),
               fmt::format(
                   "up to the radius before it, {}, unless the phase has a center or is moving",
                   to_decimal(before)));
    }
}

}  // namespace

void resolve(Circles& circles, const Scenario& scenario) {
    constexpr std::size_t max_phases = 64;
    if (circles.phases.size() > max_phases) {
        reject("circles.phases", fmt::format("{} phases", circles.phases.size()),
               fmt::format("up to {}", max_phases));
    }
    const Vec2 size = scenario.map->size();
    Circles::Start& start = circles.start;
    start.center = start.center.value_or(scale(size, 1, 2));
    start.radius =
        start.radius.value_or(enclosing_radius(*start.center, size, circles.edge_margin));
    Length radius = *start.radius;
    for (std::size_t i = 0; i < circles.phases.size(); ++i) {
        resolve_phase(circles.phases[i], radius, scenario, i);
        radius = circles.phases[i].end_radius;
        if (circles.revealed && circles.phases[i].density_bias > 0) {
            reject("circles.revealed", "true, though a phase has a density_bias",
                   "false, since such circles are not known in advance");
        }
    }
}

}  // namespace ringfall::royale
