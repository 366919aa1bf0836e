#include "modes/royale/bots/planner/full_model.hpp"

namespace ringfall::royale {
namespace {

using Origin = Candidate::Origin;

constexpr int loot_candidates = 2;

struct FullModel {
    const BotContext& context;
    Router& router;
    const PlanRequest& request;
    Plan& plan;
    const NextZoneEstimate next_zone{context, request.zone, request.revealed};
    const Circle next = request.zone.to;
    const Length inset = request.radius + context.rules.circles->edge_margin;
    const Circle safe{next.center, std::max(0, std::min(times(next.radius, percent(95)),
                                                        next.radius - inset - one))};

    void time_trip(Candidate& candidate, Length way) const {
        candidate.travel_time = time_to_cover(way, request.speed);
        const Trip trip{request.position, candidate.target, request.tick, candidate.travel_time,
                        inset};
        candidate.exposure = exposure_of(trip, request.zone, context.scenario.tick_rate);
        candidate.zone = std::int64_t{candidate.exposure} * request.zone.dps / one *
                         context.planner.caution / one;
        candidate.travel =
            std::int64_t{candidate.travel_time} * context.planner.travel_weight / one;
    }

    void add(Origin origin, Vec2 point) const {
        const Temperament& temperament = *request.temperament;
        Candidate& c = plan.candidates.emplace_back();
        c.origin = origin;
        c.target =
            reachable_toward(context.map, request.position, clamp_into(safe, point), next.center);
        time_trip(c, distance(request.position, c.target));
        c.following =
            next_zone.expected_cost(c.target, request.speed) * context.planner.discount / one;
        const Ratio threat = request.threats->at(c.target, request.tick) +
                             request.threats->along(request.position, c.target, request.tick);
        c.threat = times(temperament.threat_weight, threat / 2);
        c.loot = -times(times(temperament.loot_weight, request.loot_need),
                        context.loot.value_at(c.target));
        if (request.zone.phase == 0 || next.radius == 0) return;
        const Ratio depth =
            scale(std::min(distance(c.target, next.center), next.radius), one, next.radius);
        c.style = times(temperament.depth_weight, std::abs(depth - temperament.depth));
    }

    void add_ring() const {
        const Length radius =
            times(next.radius, std::min(context.planner.ring, request.temperament->depth));
        for (int i = 0; i < context.planner.candidates; ++i) {
            add(Origin::ring,
                next.center +
                    polar(request.ring_turn + scale(full_turn, i, context.planner.candidates),
                          radius));
        }
        add(Origin::center, next.center);
    }

    // As far toward the following circle as there is time for before it is announced.
    void add_inward() const {
        const std::optional<Vec2> anchor = next_zone.anchor();
        if (!anchor || request.tick >= request.zone.end_tick) return;
        const std::int64_t reach = std::int64_t{request.speed} *
                                   (request.zone.end_tick - request.tick) /
                                   context.scenario.tick_rate;
        add(Origin::inward,
            clamp_into({request.position, narrow(std::min<std::int64_t>(reach, any_length.high))},
                       *anchor));
    }

    // The sites in the safe area that give the most for the walk.
    void add_loot() const {
        if (request.loot_need == 0) return;
        std::array<std::pair<std::int64_t, Vec2>, loot_candidates> best{};
        for (const LootMap::Site& site : context.loot.sites()) {
            if (!contains(safe, site.place)) continue;
            const Vec2 way = site.place - request.position;
            const std::int64_t appeal = std::int64_t{site.value} * metres(1000) /
                                            (std::abs(way.x) + std::abs(way.y) + metres(100)) +
                                        1;
            auto& worst =
                *std::ranges::min_element(best, {}, [](const auto& entry) { return entry.first; });
            if (appeal > worst.first) worst = {appeal, site.place};
        }
        for (const auto& [appeal, place] : best) {
            if (appeal > 0) add(Origin::loot, place);
        }
    }

    // What a river or a wall adds to a way, beyond what rough ground does.
    static Length detour_in(Length real, Vec2 from, Vec2 to) {
        return narrow(
            std::clamp<Area>(real - Area{distance(from, to)} * 3 / 2, 0, any_length.high));
    }

    Length real_way(Vec2 from, Vec2 to) const {
        return router.travel_cost(from, to).value_or(INT32_MAX);
    }

    // Returns whether that may have changed the candidate.
    bool route(Candidate& c) const {
        if (std::exchange(c.routed, true)) return false;
        if (c.target != request.position) time_trip(c, real_way(request.position, c.target));
        if (!next_zone.anchor()) return true;
        const Vec2 anchor =
            reachable_toward(context.map, c.target, *next_zone.anchor(), next.center);
        if (const Length detour = detour_in(real_way(c.target, anchor), c.target, anchor))
            c.following = next_zone.expected_cost(c.target, request.speed, detour) *
                          context.planner.discount / one;
        return true;
    }

    // A real path is rarely cheaper than the straight line, so a routed candidate that still leads
    // the others' straight costs has won.
    void choose() const {
        std::vector<Candidate>& all = plan.candidates;
        do {
            plan.chosen = std::ranges::min_element(all, {}, &Candidate::cost) - all.begin();
        } while (route(all[plan.chosen]));
    }

    // With a threat on the way, it tries circling to another bearing inside the zone first.
    void find_detour() const {
        const Vec2 from = request.position;
        const Candidate& choice = plan.choice();
        const auto danger = [&](Vec2 a, Vec2 b) {
            return request.threats->along(a, b, request.tick);
        };
        // What threatens the ends themselves is the same on every way.
        std::int64_t least = times(request.temperament->threat_weight, danger(from, choice.target));
        if (least == 0 || choice.exposure > 0) return;
        const Vec2 way = from - choice.target;
        for (const int twelfths : {1, -1, 2, -2}) {
            const Vec2 via = choice.target + polar(bearing(way) + twelfths * full_turn / 12,
                                                   times(length(way), percent(70)));
            const Seconds extra = time_to_cover(
                distance(from, via) + distance(via, choice.target) - length(way), request.speed);
            const std::int64_t cost =
                times(request.temperament->threat_weight,
                      std::max(danger(from, via), danger(via, choice.target))) +
                std::int64_t{extra} * context.planner.travel_weight / one;
            if (cost >= least || !context.map.on_mainland(via)) continue;
            PlanRequest later = request;
            later.position = via;
            later.tick += context.ticks(time_to_cover(distance(from, via), request.speed));
            const Trip second =
                cautious_trip(context, later, choice.target,
                              time_to_cover(distance(via, choice.target), request.speed));
            if (exposure_of(second, request.zone, context.scenario.tick_rate) > 0) continue;
            least = cost;
            plan.via = via;
        }
    }
};

}  // namespace

void make_full_plan(const BotContext& context, Router& router, const PlanRequest& request,
                    Plan& plan) {
    const FullModel model{context, router, request, plan};
    model.add(Origin::here, request.position);
    model.add_inward();
    if (request.zone.phase > 0) {
        model.add_ring();
        model.add_loot();
    }
    model.choose();
    model.find_detour();
    // A detour's time was only checked for leaving now, and before the first circle there is no
    // edge to time.
    if (plan.via || request.zone.phase == 0) return;
    // A way round something may lead outside, so it is begun at once.
    const Vec2 target = plan.choice().target;
    const Seconds straight = time_to_cover(distance(request.position, target), request.speed);
    if (plan.choice().travel_time > straight + straight / 2 + seconds(10)) return;
    const Trip trip = cautious_trip(context, request, target, plan.choice().travel_time);
    const Tick arrives_in_time =
        std::max(request.tick, request.zone.end_tick - context.ticks(trip.duration));
    plan.latest_start =
        std::min(latest_start(trip, request.zone, context.scenario.tick_rate), arrives_in_time);
}

}  // namespace ringfall::royale
