#include "modes/tanks/bots/attack.hpp"

namespace ringfall::tanks {
namespace {

struct Duel {
    const Scenario& scenario;
    const Settings& settings;
    const Observation& view;
    const Tank& self;
    Mover mover;

    bool is_enemy(const Tank& other) const {
        return scenario.roster[other.id].team != scenario.roster[self.id].team;
    }

    const Tank* nearest_enemy() const {
        const Tank* nearest = nullptr;
        for (const Tank& other : view.tanks) {
            if (!is_enemy(other)) continue;
            if (nearest == nullptr || distance_squared(other.position, self.position) <
                                          distance_squared(nearest->position, self.position)) {
                nearest = &other;
            }
        }
        return nearest;
    }

    // Whether a shot would hit the other tank if that stood, or if it drove on as it does.
    bool would_hit(Vec2 from, Move facing, const Tank& other) const {
        const Hull& hull = hull_of(settings, scenario, other.id);
        const Length reach = hull.radius + settings.gun.bullet_radius;
        const Vec2 way = step_of(facing, 1);
        const Length ahead = narrow(dot(other.position - from, way));
        if (ahead <= -reach) return false;
        const Area aside = cross(way, other.position - from);
        const Area drift = cross(way, step_of(other.move, hull.speed)) *
                           std::max(ahead - reach, 0) / settings.gun.bullet_speed;
        if (std::abs(aside) >= reach && std::abs(aside + drift) >= reach) return false;
        const Vec2 end = from + step_of(facing, std::max(ahead - reach, 0));
        return within(mover.walls->line_of_fire(from, end), end, centimetres(1));
    }

    Action with_move(Move move) const {
        const Vec2 from = self.position + step_of(move, mover.stride);
        const Move facing = move == Move::stay ? self.facing : move;
        bool hits_enemy = false;
        for (const Tank& other : view.tanks) {
            if (self.reload > 0 || !may_hurt(settings, scenario, self.id, other.id)) continue;
            if (!would_hit(from, facing, other)) continue;
            if (!is_enemy(other)) return {move};
            hits_enemy = true;
        }
        return {move, hits_enemy};
    }

    // From nearer than this, the tank could not get out of a new bullet's way.
    Length standoff(const Tank& enemy) const {
        const Length reach = mover.radius + settings.gun.bullet_radius;
        const Tick to_leave_lane = reach / std::max(mover.stride, 1) + 3;
        const Area closing = settings.gun.bullet_speed / scenario.tick_rate +
                             hull_of(settings, scenario, enemy.id).stride / 2;
        return narrow(std::min<Area>(reach + to_leave_lane * closing, max_map_side));
    }

    // How deep a place lies in the enemies' point-blank lanes, counting their next move.
    Area exposure(Vec2 place) const {
        Area sum = 0;
        for (const Tank& other : view.tanks) {
            if (!is_enemy(other)) continue;
            const Vec2 gap = place - other.position;
            const Length lane = mover.radius + settings.gun.bullet_radius + 2 * mover.stride;
            const Length along = std::max(std::abs(gap.x), std::abs(gap.y));
            const Length aside = std::min(std::abs(gap.x), std::abs(gap.y));
            sum += std::max(0, std::min(standoff(other) - along, lane - aside));
        }
        return sum;
    }
};

// Straight into line with the enemy if no wall is between them, and otherwise round the walls.
Move approach(const Duel& duel, const Tank& enemy, Mind& mind, Wayfinder& wayfinder) {
    const Mover& mover = duel.mover;
    const Vec2 here = mover.position;
    const Vec2 there = enemy.position;
    if (duel.would_hit(here, duel.self.facing, enemy) &&
        within(here, there, duel.standoff(enemy) + 2 * mover.stride)) {
        return Move::stay;
    }
    for (const Move move : directions) {
        if (duel.would_hit(here, move, enemy)) return move;
    }
    if (duel.view.tick >= mind.corner_until ||
        toward(mover, mind.corner, duel.self.move) == Move::stay) {
        const bool sideways = std::abs(there.x - here.x) < std::abs(there.y - here.y);
        const Vec2 in_line = sideways ? Vec2{there.x, here.y} : Vec2{here.x, there.y};
        const Vec2 half{mover.radius, mover.radius};
        const Vec2 low{std::min(here.x, there.x), std::min(here.y, there.y)};
        const Vec2 high{std::max(here.x, there.x), std::max(here.y, there.y)};
        if (mover.walls->clear(low - half, high + half)) return toward(mover, in_line, Move::stay);
        mind.corner = wayfinder.first_corner(mover, duel.scenario.map->size(), there);
        mind.corner_until = duel.view.tick + duel.scenario.tick_rate;
    }
    return toward(mover, mind.corner, duel.self.move);
}

// `wish` is the move that it would make if nothing threatened it.
Reason reason_for(const Duel& duel, const Action& action, Move wish, MoveSet allowed,
                  const Tank* enemy) {
    const bool may_follow_wish = (allowed & only(wish)) != 0;
    if (!may_follow_wish && duel.mover.may_go(duel.self.position, wish))
        return {"To dodge a bullet"};
    if (action.fire) return {"An enemy is in its line of fire"};
    if (may_follow_wish && action.move != wish) return {"To avoid a point-blank shot"};
    if (enemy == nullptr) return {"To have room to dodge"};
    return {"To get a shot at {}", enemy->id};
}

}  // namespace

Action attack(const Scenario& scenario, const Observation& view, const Tank& tank, MoveSet allowed,
              Mind& mind, Wayfinder& wayfinder) {
    const Duel duel{scenario, settings_of(scenario), view, tank, mover_of(scenario, tank)};
    const Tank* enemy = duel.nearest_enemy();
    // With nobody to fight, the middle of the field leaves the most room to dodge.
    const Move wish = enemy != nullptr
                          ? approach(duel, *enemy, mind, wayfinder)
                          : toward(duel.mover, scale(scenario.map->size(), 1, 2), tank.move);

    Action best;
    std::tuple<Area, bool, bool, bool, std::uint64_t> best_rank{INT64_MIN, false, false, false, 0};
    const std::uint64_t lots = mind.random.next();  // so that ties favour no direction
    for (const Move move : all_moves) {
        if ((allowed & only(move)) == 0) continue;
        const Action action = duel.with_move(move);
        const std::tuple rank{-duel.exposure(tank.position + step_of(move, duel.mover.stride)),
                              action.fire, move == wish, move == Move::stay,
                              mix(lots + only(move))};
        if (rank <= best_rank) continue;
        best = action;
        best_rank = rank;
    }
    best.reason = reason_for(duel, best, wish, allowed, enemy);
    return best;
}

}  // namespace ringfall::tanks
