#include "modes/royale/bots/planner/planner.hpp"

#include "modes/royale/bots/planner/full_model.hpp"

namespace ringfall::royale {
namespace {

// The reference model: a point that walks straight, against the circle as the phase starts.
Candidate straight_candidate(const BotContext& context, const PlanRequest& request,
                             Candidate::Origin origin, Vec2 target) {
    Candidate candidate{origin, target,
                        time_to_cover(distance(request.position, target), request.speed)};
    const Share outside = whole_way - share_inside(request.position, target, request.zone.from);
    candidate.exposure = scale(candidate.travel_time, outside, whole_way);
    candidate.zone = divide_rounded(std::int64_t{candidate.exposure} * request.zone.dps, one);
    candidate.travel =
        divide_rounded(std::int64_t{candidate.travel_time} * context.planner.travel_weight, one);
    return candidate;
}

}  // namespace

void make_plan(const BotContext& context, Router& router, const PlanRequest& request, Plan& plan) {
    plan.candidates.clear();
    plan.via.reset();
    plan.latest_start = request.tick;
    if (request.model == Model::full) return make_full_plan(context, router, request, plan);

    const Circle next = request.zone.to;
    const int count = request.model == Model::straight ? context.planner.candidates : 0;
    for (int i = 0; i < count; ++i) {
        const Vec2 target = next.center + polar(scale(full_turn, i, count),
                                                times(next.radius, context.planner.ring));
        plan.candidates.push_back(
            straight_candidate(context, request, Candidate::Origin::ring, target));
    }
    plan.candidates.push_back(
        straight_candidate(context, request, Candidate::Origin::center, next.center));
    plan.chosen =
        std::ranges::min_element(plan.candidates, {}, &Candidate::cost) - plan.candidates.begin();
}

Trip cautious_trip(const BotContext& context, const PlanRequest& request, Vec2 target,
                   Seconds travel_time) {
    return {request.position, target, request.tick, travel_time + travel_time / 3 + seconds(5),
            request.radius + context.rules.circles->edge_margin};
}

Vec2 reachable_toward(const Map& map, Vec2 walker, Vec2 point, Vec2 center) {
    constexpr int tries = 16;
    const Region region = map.region_at(map.cell_at(walker));
    const Region wanted = region == no_region ? map.regions().mainland() : region;
    for (int i = 0; i <= tries; ++i) {
        // Small moves first: a rock or a wall is soon passed, and the sea is not.
        const Vec2 moved =
            point + scale(center - point, std::int64_t{i} * i, std::int64_t{tries} * tries);
        const bool is_there =
            wanted == map.regions().mainland()
                ? map.on_mainland(moved)
                : map.contains(moved) && map.region_at(map.cell_at(moved)) == wanted;
        if (is_there) return moved;
    }
    return map.nearest_in(wanted, center).value_or(walker);
}

}  // namespace ringfall::royale
