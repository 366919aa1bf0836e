#include "modes/royale/bots/tactics/lift_routes.hpp"

#include "modes/royale/rules/motion/walking.hpp"

namespace ringfall::royale {
namespace {

// A lift must save this much, so that the errors of estimates never send a bot to and fro.
constexpr Seconds least_saving = milliseconds(1500);

// No way is cheaper than a straight road.
std::int64_t least_cost(Vec2 from, Vec2 to) {
    return scale(distance(from, to), kind_of(Terrain::road).cost, plain_cost);
}

}  // namespace

// All costs are lengths of plain ground that the bot could walk in the same time.
std::optional<LiftRide> quickest_lift(const Turn& turn, Vec2 goal, Gait gait) {
    const Settings& rules = turn.context.rules;
    if (rules.lifts.all.empty() || turn.self().status != Status::standing) return std::nullopt;
    const Vec2 position = turn.position();
    const Speed speed = walking_speed(rules, turn.physique(), Status::standing, gait);
    const std::optional<Length> walk = turn.router->travel_cost(position, goal);
    std::int64_t to_beat = walk ? *walk - times(speed, least_saving) : INT32_MAX;
    std::optional<LiftRide> best;
    const auto consider = [&](Id id, Vec2 start, Vec2 end) {
        const std::int64_t ride = Area{distance(start, end)} * speed / rules.lifts.all[id].speed;
        if (least_cost(position, start) + ride + least_cost(end, goal) >= to_beat) return;
        const std::optional<Length> before = turn.router->travel_cost(position, start);
        if (!before || *before + ride + least_cost(end, goal) >= to_beat) return;
        const std::optional<Length> after = turn.router->travel_cost(end, goal);
        if (!after || *before + ride + *after >= to_beat) return;
        to_beat = *before + ride + *after;
        best = {id, start};
    };
    for (Id id = 0; rules.lifts.has(id); ++id) {
        const LiftPlan& lift = rules.lifts.all[id];
        consider(id, lift.from, lift.to);
        if (!lift.one_way) consider(id, lift.to, lift.from);
    }
    return best;
}

}  // namespace ringfall::royale
