#include "modes/royale/rules/circle_draw.hpp"

namespace ringfall::royale {
namespace {

constexpr int circle_attempts = 512;

// Where areas overlap, their weights multiply.
std::int64_t weight_at(const Circles& circles, const Map& map, Vec2 point) {
    if (!map.on_mainland(point)) return 0;
    std::int64_t weight = one;
    for (const WeightedArea& area : circles.areas) {
        if (!contains(area.circle, point)) continue;
        weight = std::min(divide_up(weight * area.weight, one), std::int64_t{10'000} * one);
    }
    return weight;
}

// Keeps one of the offered points, each with a chance in proportion to its weight.
struct Reservoir {
    std::optional<Vec2> chosen;
    std::int64_t total = 0;

    void offer(Vec2 point, std::int64_t weight, Random& random) {
        if (weight == 0) return;
        total += weight;
        if (random.below(total) < weight) chosen = point;
    }
};

// Where the centre of a circle may be if it is to stay inside the map. Along a side that is too
// short for it, that is the middle.
Box room_for_center(const Map& map, Length radius) {
    const Vec2 margin{std::min(radius, map.size().x / 2), std::min(radius, map.size().y / 2)};
    return {margin, map.size() - margin};
}

// Uniform over the part of the box that is in the square around the disc.
Vec2 point_in_both(const Box& box, const Circle& disc, Random& random) {
    const Vec2 low = box.nearest(disc.center - Vec2{disc.radius, disc.radius});
    const Vec2 high = box.nearest(disc.center + Vec2{disc.radius, disc.radius});
    const Length x = random.between(low.x, high.x);
    return {x, random.between(low.y, high.y)};
}

// For when the allowed ground is too small a part of the disc to be hit by chance.
std::optional<Vec2> draw_from_cells(const Circles& circles, const Map& map, const Circle& disc,
                                    const Box& bounds, Random& random) {
    const Cell first = map.cell_at(bounds.nearest(disc.center - Vec2{disc.radius, disc.radius}));
    const Cell last = map.cell_at(bounds.nearest(disc.center + Vec2{disc.radius, disc.radius}));
    Reservoir reservoir;
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const Vec2 point = bounds.nearest(map.center_of({column, row}));
            if (contains(disc, point))
                reservoir.offer(point, weight_at(circles, map, point), random);
        }
    }
    return reservoir.chosen;
}

// Widens the search until there is allowed ground: a circle that does not nest is better than one
// that nobody can reach.
Vec2 nearest_allowed(const Circles& circles, const Map& map, Circle disc, const Box& bounds,
                     Random& random) {
    if (weight_at(circles, map, disc.center) > 0 && disc.radius < map.cell_size())
        return disc.center;
    // A fork can make a circle larger than the one before it, which leaves less than no room.
    if (disc.radius / 4 + map.cell_size() <= 0) disc.radius = 0;
    for (; disc.radius < metres(100'000); disc.radius += disc.radius / 4 + map.cell_size()) {
        if (const auto point = draw_from_cells(circles, map, disc, bounds, random)) return *point;
    }
    return *map.nearest_in(map.regions().mainland(), disc.center);
}

}  // namespace

Circle draw_circle(const Circles& circles, const Phase& phase, const Circle& before, const Map& map,
                   Random& stream, const Bodies* players) {
    Random random{stream.next()};
    if (phase.center) return {*phase.center, phase.end_radius};

    const Circle nested{before.center,
                        phase.moving ? metres(64'000) : before.radius - phase.end_radius};
    const Box bounds = room_for_center(map, circles.inside_map ? phase.end_radius : 0);
    Vec2 anchor = phase.around == Phase::Anchor::land
                      ? clamp_into(nested, map.center_of(map.regions().mainland_centroid()))
                      : before.center;
    if (circles.inside_map) anchor = bounds.nearest(anchor);
    const Circle disc{
        anchor, std::min({times(before.radius, *phase.spread), nested.radius, any_length.high})};
    const bool leans = phase.density_bias > 0 && players != nullptr && players->size() > 0;

    Reservoir reservoir;
    for (int attempt = 0; attempt < circle_attempts; ++attempt) {
        Vec2 point =
            circles.inside_map ? point_in_both(bounds, disc, random) : random.point_in(disc);
        if (leans) {
            const Vec2 player = clamp_into(disc, players->position(random.below(players->size())));
            point = point + scale(player - point, phase.density_bias, one);
            if (circles.inside_map) point = bounds.nearest(point);
        }
        if (!contains(nested, point) || !contains(disc, point)) continue;
        reservoir.offer(point, weight_at(circles, map, point), random);
        if (reservoir.chosen && circles.areas.empty()) break;
    }
    if (reservoir.chosen) return {*reservoir.chosen, phase.end_radius};
    // A disc around the land's centroid may itself reach out of the nested one.
    Length room = nested.radius - distance(anchor, nested.center);
    if (circles.inside_map) room = std::max(room, 0);
    return {nearest_allowed(circles, map, {anchor, std::min(disc.radius, room)}, bounds, random),
            phase.end_radius};
}

std::vector<PhasePlan> plan_phases(const Circles& circles, const Scenario& scenario, Seed seed) {
    Random stream = Streams(purpose_names, 0, seed)[Purpose::zone];
    std::vector<PhasePlan> plans;
    PhasePlan plan{.end = scenario.ticks(circles.delay), .to = circles.start_circle()};
    for (const Phase& phase : circles.phases) {
        const Tick shrink = plan.end + phase.wait_ticks;
        const Circle next = draw_circle(circles, phase, plan.to, *scenario.map, stream);
        plan = {plan.end, shrink, shrink + phase.shrink_ticks, plan.to, next, phase.dps};
        plans.push_back(plan);
    }
    return plans;
}

}  // namespace ringfall::royale
