#include "nav/router.hpp"

#include <limits>

#include "nav/straight.hpp"

namespace ringfall {
namespace {

// In cells: the longest trip tried as one straight line, and how far ahead a leg is refined.
constexpr int straight_range = 48;
constexpr std::size_t leg_range = 32;

// How much more a straight line may cost than the cells that it replaces.
constexpr Ratio line_allowance = percent(102);

// A walker this near its leg is on it. Within `stray_cells` it may still head for the waypoint.
constexpr Length on_leg = centimetres(2);
constexpr int stray_cells = 3;

std::int64_t plain_length(const Map& map, Effort effort) {
    return std::int64_t{effort} * map.cell_size() / plain_cost;
}

}  // namespace

// A wide body fits a little nearer to a wall than the squares of cells that its routes keep to.
Vec2 Router::on_grid(Vec2 point) const {
    point = map_->clamp(point - nav_data_->offset());
    const Cell middle = map_->cell_at(point);
    if (nav_data_->offset() == Vec2{} || map_->walkable(middle)) return point;
    const int rings = nav_data_->offset().x / map_->cell_size() + 2;
    std::optional<Vec2> best;
    for (int row = middle.row - rings; row <= middle.row + rings; ++row) {
        for (int column = middle.column - rings; column <= middle.column + rings; ++column) {
            if (!map_->walkable({column, row})) continue;
            const Vec2 center = map_->center_of({column, row});
            if (!best || distance_squared(center, point) < distance_squared(*best, point))
                best = center;
        }
    }
    return best.value_or(point);
}

bool Router::clear_walk(Vec2 from, Vec2 to, Length radius) const {
    const Vec2 offset = nav_data_->offset();
    return straight_cost(*map_, on_grid(from), map_->clamp(to - offset), radius - offset.x)
        .has_value();
}

// A line is good if it is about as cheap as the ground at its ends, short of the dearest ground.
Router::Straight Router::try_straight(Vec2 from, Vec2 to, Length radius) const {
    const Cell first = map_->cell_at(from);
    const Cell last = map_->cell_at(to);
    const int steps = steps_between(first, last);
    if (steps > straight_range) return {};
    const std::optional<std::int64_t> cost = straight_cost(*map_, from, to, radius);
    if (!cost) return {};
    const Cost ground = std::clamp(std::min(map_->cost(first), map_->cost(last)), plain_cost,
                                   kind_of(Terrain::forest).cost);
    const std::int64_t fair = std::int64_t{distance(from, to)} * ground / plain_cost;
    const int ends = std::max(map_->cost(first) + map_->cost(last) - 2 * ground, 0);
    return {cost, steps <= 1 || *cost <= fair + fair / 32 + plain_length(*map_, ends)};
}

std::optional<Length> Router::travel_cost(Vec2 from, Vec2 to) {
    from = on_grid(from);
    to = on_grid(to);
    const Cell first = map_->cell_at(from);
    const Cell last = map_->cell_at(to);
    if (!connected(*map_, first, last)) return std::nullopt;
    const Straight straight = try_straight(from, to, 0);
    std::int64_t cost = straight.cost.value_or(std::numeric_limits<Length>::max());
    if (!straight.good) {
        const Effort effort = course_effort(*nav_data_, near_, first, last);
        cost = std::min(cost, plain_length(*map_, effort));
    }
    return narrow(std::min<std::int64_t>(cost, std::numeric_limits<Length>::max()));
}

bool Router::plan(Vec2 from, Vec2 to, Route& route) const {
    route.goal = on_grid(to);
    const bool reachable =
        connected(*map_, map_->cell_at(on_grid(from)), map_->cell_at(route.goal));
    route.stage = reachable ? Route::Stage::planned : Route::Stage::idle;
    return reachable;
}

std::optional<Vec2> Router::next_waypoint(Route& route, Vec2 position, Length radius) {
    if (route.stage == Route::Stage::idle) return std::nullopt;
    const std::optional<Vec2> waypoint = next_on_grid(route, on_grid(position), radius);
    return waypoint ? std::optional(*waypoint + nav_data_->offset()) : std::nullopt;
}

std::optional<Vec2> Router::next_on_grid(Route& route, Vec2 position, Length radius) {
    // Routes pass through the middle of cells, whatever the size of the body.
    radius = std::min(radius, map_->cell_size() / 2 - 1);
    if (route.stage == Route::Stage::planned)
        route.goal = clear_of_walls(*map_, route.goal, radius);
    if (within(position, route.goal, std::min(arrival_reach, map_->cell_size())))
        return std::nullopt;

    if (route.stage == Route::Stage::walking) {
        const bool at_waypoint = within(position, route.waypoint, map_->cell_size());
        if (at_waypoint && start_leg(route, position, radius)) return route.waypoint;
        const auto by_leg = [&](Length reach) {
            return near_segment(position, route.leg_start, route.waypoint, reach);
        };
        if (by_leg(on_leg)) return route.waypoint;
        if (by_leg(stray_cells * map_->cell_size()) &&
            straight_cost(*map_, position, route.waypoint, radius)) {
            route.leg_start = position;
            return route.waypoint;
        }
    }
    if (!lay_route(route, position, radius)) return std::nullopt;
    return route.waypoint;
}

bool Router::lay_route(Route& route, Vec2 position, Length radius) {
    const Cell first = map_->cell_at(position);
    const Cell last = map_->cell_at(route.goal);
    if (!connected(*map_, first, last)) return false;
    route.stage = Route::Stage::walking;
    route.leg_start = position;
    route.waypoint = route.goal;
    if (try_straight(position, route.goal, radius).good) {
        route.course = {};
        route.cells.assign(1, last);
    } else {
        route.course = begin_course(*nav_data_, near_, first, last, route.cells);
        start_leg(route, position, radius);
    }
    return true;
}

// The point just past the door between two cells, or just before it if the body is not lined up.
Vec2 Router::way_through_door(Vec2 position, Cell from, Cell to, Length radius) const {
    const Vec2 way = map_->center_of(to) - map_->center_of(from);
    const Vec2 door = map_->center_of(from) + scale(way, 1, 2);
    const Vec2 threshold = with_length(way, std::min(2 * radius, map_->cell_size() / 2));
    const bool lined_up = straight_cost(*map_, position, door + threshold, radius).has_value();
    return lined_up ? door + threshold : door - threshold;
}

// Heads for a far cell of the route if the line there is clear and no dearer, or else for ever
// nearer ones. From within a cell of the route, the next can be walked to unless a door is between.
bool Router::start_leg(Route& route, Vec2 position, Length radius) {
    std::vector<Cell>& cells = route.cells;
    const Cell goal = map_->cell_at(route.goal);
    while (cells.size() <= leg_range && !route.course.finished) {
        extend_course(*nav_data_, route.course, cells);
    }
    if (const auto passed = std::ranges::find(cells, goal); passed != cells.end()) {
        cells.erase(passed + 1, cells.end());
        route.course.finished = true;
    }
    // A leg through a door ends inside the next cell, and not at its middle.
    if (map_->has_walls() && cells.size() > 1 && map_->cell_at(position) == cells[1]) {
        cells.erase(cells.begin());
        if (cells.size() == 1) {
            route.leg_start = position;
            route.waypoint = route.goal;
            return true;
        }
    }
    efforts_.resize(cells.size());
    efforts_[0] = map_->cost(cells[0]) / 2;  // the walker is not quite at its middle
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const bool diagonal = is_diagonal(cells[i - 1], cells[i]);
        efforts_[i] = efforts_[i - 1] + step_effort(map_->cost(cells[i]), diagonal);
    }

    const bool on_route = map_->cell_at(position) == cells[0];
    for (std::size_t far = cells.size() - 1; far > 0; far = far * 2 / 3) {
        const Vec2 target = cells[far] == goal ? route.goal : map_->center_of(cells[far]);
        if (far > 1 || !on_route) {
            const std::optional<std::int64_t> cost = straight_cost(*map_, position, target, radius);
            if (!cost || *cost * one > plain_length(*map_, efforts_[far]) * line_allowance)
                continue;
        } else if (map_->has_walls() && !straight_cost(*map_, position, target, radius)) {
            route.leg_start = position;
            route.waypoint = way_through_door(position, cells[0], cells[1], radius);
            return true;
        }
        cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(far));
        route.leg_start = position;
        route.waypoint = target;
        return true;
    }
    return false;
}

}  // namespace ringfall
