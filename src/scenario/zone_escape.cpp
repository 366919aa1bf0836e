#include "scenario/zone_escape.hpp"

#include <cmath>
#include <complex>

namespace ringfall {
namespace {

using PlanePoint = std::complex<double>;

double as_metres(Length length) {
    return static_cast<double>(length) / one;
}

PlanePoint plane_point(Vec2 point) {
    return {as_metres(point.x), as_metres(point.y)};
}

// Where a circle's rim crosses the lines of the map's sides, and the map's corners.
std::vector<PlanePoint> corners_of_overlap(PlanePoint center, double radius, PlanePoint size) {
    std::vector<PlanePoint> points{{0, 0}, {size.real(), 0}, {0, size.imag()}, size};
    const auto half_chord = [&](double offset) {
        return std::sqrt(std::max(0.0, radius * radius - offset * offset));
    };
    for (const double sign : {-1, 1}) {
        for (const double x : {0.0, size.real()})
            points.emplace_back(x, center.imag() + sign * half_chord(x - center.real()));
        for (const double y : {0.0, size.imag()})
            points.emplace_back(center.real() + sign * half_chord(y - center.imag()), y);
    }
    return points;
}

}  // namespace

double sprint_speed(const Game& game) {
    double speed = 0;
    for (const Json& group : game.resolved["agents"])
        speed = std::max(speed, group.value("speed", 0.0));
    const Json* sprint = find_path(game.resolved, "movement.sprint");
    return sprint == nullptr ? speed : speed * sprint->get<double>();
}

double time_to_escape(const PhasePlan& phase, const Scenario& scenario) {
    return static_cast<double>(phase.end - phase.announce) / scenario.tick_rate;
}

double centred_way(const PhasePlan& phase, Vec2 map_size) {
    const Length farthest = std::max(map_size.x, map_size.y) / 2;
    return std::max(0.0, as_metres(std::min(phase.from.radius, farthest) - phase.to.radius));
}

double longest_way(const PhasePlan& phase, Vec2 map_size) {
    constexpr double rounding = 1e-6;
    const PlanePoint center = plane_point(phase.from.center);
    const PlanePoint goal = plane_point(phase.to.center);
    const PlanePoint size = plane_point(map_size);
    const double radius = as_metres(phase.from.radius);

    // The farthest point is a corner of the overlap, or else on the rim opposite the goal.
    std::vector<PlanePoint> points = corners_of_overlap(center, radius, size);
    points.push_back(center + std::polar(radius, std::arg(center - goal)));
    double farthest = 0;
    for (const PlanePoint point : points) {
        const bool on_map = point.real() >= 0 && point.real() <= size.real() && point.imag() >= 0 &&
                            point.imag() <= size.imag();
        if (on_map && std::abs(point - center) <= radius + rounding)
            farthest = std::max(farthest, std::abs(point - goal));
    }
    return std::max(0.0, farthest - as_metres(phase.to.radius));
}

std::vector<std::string> fast_edge_warnings(const Game& game) {
    const Scenario& scenario = game.scenario;
    const double speed = sprint_speed(game);
    std::vector<std::string> warnings;
    int number = 0;
    for (const PhasePlan& phase : scenario.rules->phases(scenario, scenario.seed)) {
        ++number;
        const double way = centred_way(phase, scenario.map->size());
        const double time = time_to_escape(phase, scenario);
        if (way <= speed * time || phase.dps == 0) continue;
        warnings.push_back(fmt::format(
            "phase {} outruns the players even if its centre stays put: from its announcement it "
            "gives them {:g} s for {:.0f} m, and they sprint {:.0f} m",
            number, time, way, speed * time));
    }
    return warnings;
}

}  // namespace ringfall
