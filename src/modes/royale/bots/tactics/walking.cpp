#include "modes/royale/bots/tactics/walking.hpp"

#include "modes/royale/bots/tactics/lift_routes.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/rules/reach.hpp"

namespace ringfall::royale {
namespace {

// So it gives up after about ten seconds, which lets a queue at a door clear.
constexpr Seconds time_between_stumbles = seconds(1);
constexpr int most_stumbles = 10;
constexpr Length short_leg = metres(5);
constexpr Seconds time_for_short_leg = seconds(4);
constexpr Length least_progress = metres(1);
constexpr int stumbles_before_detour = 4;
constexpr Length detour = metres(6);  // past two parked vehicles, which no map shows

// Where to try again from after stumbles: another point of its cell, and then well to one side.
Vec2 way_around(Turn& turn, Vec2 waypoint) {
    const Map& map = turn.context.map;
    const Vec2 position = turn.position();
    if (turn.mind.walk.stumbles >= stumbles_before_detour) {
        const Angle aside = (turn.mind.random.chance(percent(50)) ? 5 : -5) * full_turn / 16;
        const Vec2 place = position + polar(bearing(waypoint - position) + aside, detour);
        if (map.on_mainland(place) &&
            turn.router->clear_walk(position, place, turn.physique().radius))
            return place;
    }
    return turn.mind.random.point_in(
        {map.center_of(map.cell_at(position)), std::min(map.cell_size() / 3, metres(2))});
}

}  // namespace

void step_to(Turn& turn, Vec2 point, Gait gait) {
    const Agent& self = turn.self();
    if (gait == Gait::sprint && self.shots > 0) gait = Gait::run;
    if (self.moving != 0 && self.target == point && self.gait == gait) return;
    turn.order(Move{.target = point, .gait = gait});
}

bool has_given_up(const Walk& walk) {
    return !walk.goal && walk.stumbles > most_stumbles;
}

void stand(Turn& turn, Gait gait) {
    if (turn.self().moving != 0 || turn.self().gait != gait) turn.order(Halt{.gait = gait});
}

bool walk_to(Turn& turn, Vec2 goal, Gait gait, Length slack) {
    if (turn.self().status == Status::lifted) return true;
    Walk& walk = turn.mind.walk;
    const Map& map = turn.context.map;
    const Vec2 position = turn.position();
    if (!walk.goal || !within(*walk.goal, goal, slack) || walk.route.stage == Route::Stage::idle) {
        if (!walk.goal || *walk.goal != goal) walk.stumbles = -1;
        walk.goal = goal;
        const Vec2 ground = map.walkable(map.cell_at(goal))
                                ? goal
                                : reachable_toward(map, position, goal, position);
        walk.ride = quickest_lift(turn, ground, gait);
        if (!turn.router->plan(position, walk.ride ? walk.ride->start : ground, walk.route))
            return false;
    }
    if (walk.ride && can_reach(turn, walk.ride->start)) {
        turn.order(Launch{.lift = walk.ride->lift});
        turn.wake_in(seconds(1));
        walk.goal.reset();
        return true;
    }
    const std::optional<Vec2> waypoint =
        turn.router->next_waypoint(walk.route, position, turn.physique().radius);
    if (!waypoint) return false;

    // Bodies in the way end no order, so on a short leg it looks up if that takes too long.
    if (within(position, *waypoint, short_leg)) turn.wake_in(time_for_short_leg);
    if (turn.self().moving == 0 || !turn.lately(walk.last_check, time_for_short_leg / 2)) {
        walk.last_check = turn.now();
        const bool stuck = within(position, walk.last_progress, least_progress);
        if (!stuck) {
            walk.stumbles = std::min(walk.stumbles, 0);
            walk.last_progress = position;
        } else if (walk.stumbles < 1 || !turn.lately(walk.last_stumble, time_between_stumbles)) {
            ++walk.stumbles;
            walk.last_stumble = turn.now();
        }
    }
    // Someone may be standing on the goal.
    if (walk.stumbles > most_stumbles ||
        (walk.stumbles > 0 && within(position, goal, least_progress))) {
        walk.goal.reset();
        return false;
    }
    if (walk.stumbles > 0) turn.wake_in(2 * time_between_stumbles);
    const bool tries_aside = walk.stumbles > 1 && walk.stumbles % 2 == 0;
    step_to(turn, tries_aside ? way_around(turn, *waypoint) : *waypoint, gait);
    return true;
}

bool can_reach(const Turn& turn, Vec2 thing) {
    return within(thing, turn.position(), turn.context.rules.handling.reach) &&
           has_clear_reach(turn.context.map, turn.view.location.eye, thing);
}

bool pursue_errand(Turn& turn, Gait gait) {
    Errand& errand = turn.mind.errand;
    errand.reached = errand.reached || !walk_to(turn, errand.place, gait);
    if (errand.reached && errand.next) {
        errand.place = *std::exchange(errand.next, std::nullopt);
        errand.reached = !walk_to(turn, errand.place, gait);
    }
    if (!errand.reached) turn.wake_at(errand.until);
    return !errand.reached;
}

bool is_safe_outing(const Turn& turn, Vec2 place, Length longest) {
    const std::optional<ZoneView>& zone = turn.view.zone;
    if (!zone) return true;
    const Length inset =
        turn.physique().radius + turn.context.rules.circles->edge_margin + zone->to.radius / 20;
    if (contains(zone->to, place, inset) && contains(zone->now, place, inset)) return true;
    const Rotation& rotation = turn.mind.rotation;
    const Tick back = turn.after(seconds(20));
    return !rotation.arrived && back < rotation.leave && within(place, turn.position(), longest) &&
           contains(zone->at(back), place, inset);
}

Length looting_leash(const Turn& turn) {
    return lacks_basics(turn) ? metres(180) : metres(60);
}

const Mate* leader_of(const Observation& view) {
    for (const Mate& mate : view.mates) {
        if (mate.id < view.self.id && mate.status != Status::knocked) return &mate;
    }
    return nullptr;
}

}  // namespace ringfall::royale
