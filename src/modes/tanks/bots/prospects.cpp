#include "modes/tanks/bots/prospects.hpp"

#include "modes/tanks/flight.hpp"

namespace ringfall::tanks {
namespace {

constexpr Seconds room_horizon = milliseconds(500);
constexpr Seconds danger_horizon = seconds(1);
constexpr Seconds shot_horizon = seconds(2);

// For how many of `most` ticks the tank can keep to a move.
Tick free_ticks(const Walls& walls, const Hull& hull, Vec2 position, Move move, Tick most) {
    Tick low = 0;
    for (Tick high = most, tried = most; low < high; tried = (low + high + 1) / 2) {
        if (walls.allow(position, hull.radius, move, hull.stride * tried)) {
            low = tried;
        } else {
            high = tried - 1;
        }
    }
    return low;
}

// When a bullet hits a tank that makes `ticks` steps and then stays; `one` for now, and 0 for not
// within the horizon.
Ratio danger_from(const Flight& flight, Length reach, Vec2 position, Vec2 step, Tick ticks,
                  Tick horizon) {
    const Tick last = std::min(horizon, flight.ticks);
    const Tick halt = std::min(ticks, last);
    const Vec2 stand = position + Vec2{step.x * halt, step.y * halt};
    const auto nearness = [&](Vec2 from, Vec2 to, Tick start, Tick end) {
        const Fixed span = (end - start) * one;
        const Fixed when = start * one + scale(span, entry(from, to, reach), whole_way);
        return one - when / horizon;
    };
    const Vec2 now = flight.position - position;
    const Vec2 at_halt = flight.after(halt) - stand;
    const Vec2 at_last = flight.after(last) - stand;
    if (crosses(now, at_halt, reach)) return nearness(now, at_halt, 0, halt);
    return crosses(at_halt, at_last, reach) ? nearness(at_halt, at_last, halt, last) : 0;
}

// Raises the prospect of a shot along an axis, toward the side on which the enemy is.
void consider_shot(const Scenario& scenario, const Settings& rules, const Tank& self,
                   const Tank& enemy, bool upright, std::span<Prospect> prospects) {
    const Hull& hull = hull_of(rules, scenario, enemy.id);
    const Vec2 way = enemy.position - self.position;
    const Move direction =
        upright ? (way.y < 0 ? Move::up : Move::down) : (way.x < 0 ? Move::left : Move::right);
    const Vec2 axis = step_of(direction, 1);
    const Vec2 velocity = step_of(enemy.move, hull.speed);
    const Area ahead = dot(axis, way);
    const Area closing = rules.gun.bullet_speed - dot(axis, velocity);
    // The miss and the reach, each times the closing speed.
    const Area miss = cross(axis, way) * closing + cross(axis, velocity) * ahead;
    if (std::abs(miss) >= (hull.radius + rules.gun.bullet_radius) * closing) return;
    const Area flight = ahead * one / closing;
    if (flight >= shot_horizon) return;
    const Vec2 target = self.position + step_of(direction, narrow(ahead));
    if (!within(rules.walls->line_of_fire(self.position, target), target, hull.radius)) return;
    Ratio& shot = prospects[static_cast<std::size_t>(direction)].shot;
    shot = std::max(shot, one - scale(flight, one, shot_horizon));
}

}  // namespace

std::array<Prospect, all_moves.size()> prospects_of(const Scenario& scenario,
                                                    const Observation& view, const Tank& self) {
    const Settings& rules = settings_of(scenario);
    const Hull& hull = hull_of(rules, scenario, self.id);
    const Tick most = std::max(1, scenario.ticks(room_horizon));
    const Tick horizon = scenario.ticks(danger_horizon);
    std::array<Prospect, all_moves.size()> prospects;
    std::array<Tick, all_moves.size()> free{};
    for (std::size_t i = 1; i < all_moves.size(); ++i) {
        free[i] = free_ticks(*rules.walls, hull, self.position, all_moves[i], most);
        prospects[i].room = scale(free[i], one, most);
    }
    for (const Bullet& bullet : view.bullets) {
        if (!may_hurt(rules, scenario, bullet.shooter, self.id)) continue;
        const Flight flight = flight_of(bullet, scenario.tick_rate);
        const Length reach = hull.radius + bullet.radius;
        if (!crosses(flight.position - self.position, flight.after(horizon) - self.position,
                     reach + hull.stride * most)) {
            continue;
        }
        for (std::size_t i = 0; i < all_moves.size(); ++i) {
            const Vec2 step = step_of(all_moves[i], hull.stride);
            prospects[i].danger =
                std::max(prospects[i].danger,
                         danger_from(flight, reach, self.position, step, free[i], horizon));
        }
    }
    for (const Tank& enemy : view.tanks) {
        if (scenario.roster[enemy.id].team == scenario.roster[self.id].team) continue;
        for (const bool upright : {false, true})
            consider_shot(scenario, rules, self, enemy, upright, prospects);
    }
    prospects[0].shot = prospects[static_cast<std::size_t>(self.facing)].shot;
    return prospects;
}

}  // namespace ringfall::tanks
