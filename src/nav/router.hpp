#pragma once

#include "nav/hierarchy/course.hpp"
#include "nav/hierarchy/near_ways.hpp"

namespace ringfall {

// A walker this close to its goal has arrived.
inline constexpr Length arrival_reach = centimetres(25);

// A walker's own memory of its trip. Reusing one keeps its storage.
struct Route {
    enum class Stage : std::uint8_t { idle, planned, walking };

    Stage stage = Stage::idle;
    Vec2 goal;
    Vec2 leg_start;
    Vec2 waypoint;
    Course course;
    std::vector<Cell> cells;  // refined so far, from the waypoint's on
};

// The bots' paths, for bodies of the path data's clearance. One thread's scratch: no answer depends
// on earlier queries. Points off the map count to its edge, and an impassable cell is unreachable
// (Map::nearest_in finds another).
class Router {
public:
    explicit Router(const NavData& nav_data)
        : nav_data_(&nav_data), map_(&nav_data.map()), near_(*map_) {}

    const NavData* nav_data() const { return nav_data_; }

    // Whether a disc can walk straight without touching an impassable cell or a wall. It may start
    // against one, and walk along it or away.
    bool clear_walk(Vec2 from, Vec2 to, Length radius) const;

    // The cost of the unsmoothed route as a length of plain ground, saturating; empty if there is
    // none. The smoothed walk is usually a few percent cheaper.
    std::optional<Length> travel_cost(Vec2 from, Vec2 to);

    // False, leaving the route idle, if the goal is unreachable. The rest is left to next_waypoint.
    bool plan(Vec2 from, Vec2 to, Route& route) const;

    // The next point to walk straight to. Ask again within a cell of it, or at any other time:
    // on the leg the answer stays, and a walker who has strayed gets a new route. Empty when the
    // walker has arrived (as near as its radius allows), is cut off, or has no plan.
    std::optional<Vec2> next_waypoint(Route& route, Vec2 position, Length radius);

private:
    struct Straight {
        std::optional<std::int64_t> cost;  // empty unless the trip is short and the line clear
        bool good = false;                 // no detour can save much
    };

    // From here on, points are those of the map that is searched.
    Vec2 on_grid(Vec2 point) const;
    std::optional<Vec2> next_on_grid(Route& route, Vec2 position, Length radius);
    Straight try_straight(Vec2 from, Vec2 to, Length radius) const;
    bool lay_route(Route& route, Vec2 position, Length radius);
    Vec2 way_through_door(Vec2 position, Cell from, Cell to, Length radius) const;
    bool start_leg(Route& route, Vec2 position, Length radius);

    const NavData* nav_data_;
    const Map* map_;
    NearWays near_;
    std::vector<Effort> efforts_;
};

}  // namespace ringfall
