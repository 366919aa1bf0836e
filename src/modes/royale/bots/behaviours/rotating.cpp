#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length shelter_reach = metres(60);
constexpr Length squad_scatter = metres(12);
constexpr Seconds rethink_pause = seconds(15);
constexpr Seconds edge_warning = seconds(25);
constexpr int spots_after_rotation = 2;

PlanRequest request_of(const Turn& turn) {
    PlanRequest request = request_for(turn.context, turn.mind, turn.self().id, *turn.view.zone,
                                      turn.now(), turn.position());
    request.revealed = turn.view.revealed;
    request.loot_need = loot_need(turn);
    return request;
}

// Where a whole body is safe once the phase has ended.
Circle standing_area(const Turn& turn) {
    const Circle next = turn.view.zone->to;
    const Length inset =
        turn.physique().radius + turn.context.rules.circles->edge_margin + arrival_reach;
    return {next.center, std::max(0, next.radius - inset)};
}

Vec2 shelter_near(Turn& turn, Vec2 target) {
    if (!turn.mind.fixed_chance(turn.view.zone->phase, turn.temperament().shelter)) return target;
    const Circle area = standing_area(turn);
    const auto spot = turn.context.loot.nearest_spot(target, shelter_reach, [&](int, Vec2 place) {
        return contains(area, place, area.radius / 20) &&
               turn.mind.threats.at(place, turn.now()) < percent(50);
    });
    return spot ? turn.context.loot.spots()[*spot] : target;
}

void settle_on(Turn& turn, Vec2 target, Tick deadline, Ratio patience) {
    const Circle area = standing_area(turn);
    turn.mind.rotation = {.phase = turn.view.zone->phase,
                          .planned = turn.now(),
                          .planned_from = turn.position(),
                          .target = reachable_toward(turn.context.map, turn.position(),
                                                     clamp_into(area, target), area.center),
                          .leave = turn.now() + times(deadline - turn.now(), patience),
                          .deadline = deadline,
                          .arrived = target == turn.position() && contains(area, target)};
}

// Players overstay while they loot, by a time of their own in each phase that is mostly short. They
// allow only in part for how much the zone hurts, so a harsher one does kill more of them.
void overstay(Turn& turn) {
    if (turn.context.loot.spots().empty() || turn.mind.model != Model::full) return;
    Rotation& rotation = turn.mind.rotation;
    const std::int32_t phase = turn.view.zone->phase;
    // Mates talk each other out of it.
    const Ratio greed = scale(turn.temperament().greed, 2, 2 + std::ssize(turn.view.mates));
    rotation.greedy = phase > 0 && turn.mind.team_chance(phase, greed);
    if (rotation.greedy) rotation.leave = rotation.deadline;
    const Ratio luck = rotation.greedy ? one : Random{turn.mind.own_seed + phase}.below(one);
    const Seconds deadly = time_to_cover(turn.physique().health, turn.view.zone->dps);
    const Seconds most = narrow(square_root(std::int64_t{turn.temperament().tardiness} * deadly));
    const Tick wish = turn.context.ticks(times(most, times(luck, luck)));
    const Tick late = std::clamp(turn.view.zone->end_tick - turn.now(), 0, wish);
    rotation.leave += late;
    rotation.deadline += late;
}

void plan_own_rotation(Turn& turn) {
    const bool under_way = turn.mind.rotation.phase == turn.view.zone->phase &&
                           turn.now() >= turn.mind.rotation.leave && !turn.mind.rotation.arrived;
    make_plan(turn.context, *turn.router, request_of(turn), turn.plan);
    const Candidate& choice = turn.plan.choice();
    const bool full = turn.mind.model == Model::full;
    const bool stays = choice.target == turn.position();
    // While it still lacks things it loots for as long as it dares.
    const Ratio most = turn.temperament().patience;
    const Ratio patience =
        turn.mind.spots_to_search > spots_after_rotation ? most : turn.mind.random.between(0, most);
    settle_on(turn, full && !stays ? shelter_near(turn, choice.target) : choice.target,
              turn.plan.latest_start, under_way ? 0 : patience);
    turn.mind.rotation.via = turn.plan.via;
    if (!under_way && !turn.plan.via) overstay(turn);
    if (!turn.view.mates.empty()) turn.order(Mark{.point = turn.mind.rotation.target});
}

// A follower makes for the leader's marker, and leaves on its own only when it must.
void adopt_marker(Turn& turn, Vec2 marker) {
    const Vec2 target = marker + polar(static_cast<Angle>(turn.mind.own_seed), squad_scatter);
    const PlanRequest request = request_of(turn);
    const Length way = distance(turn.position(), target);
    const Trip trip = cautious_trip(turn.context, request, clamp_into(standing_area(turn), target),
                                    time_to_cover(way + way / 4, request.speed));
    settle_on(turn, target, latest_start(trip, *turn.view.zone, turn.context.scenario.tick_rate),
              percent(90));
    turn.mind.rotation.adopted = true;
    overstay(turn);
}

bool needs_new_plan(const Turn& turn) {
    const Rotation& rotation = turn.mind.rotation;
    const std::optional<ZoneView>& zone = turn.view.zone;
    if (rotation.phase != zone->phase) return true;
    const Circle area = standing_area(turn);
    // A fight may have driven it out again.
    if (rotation.arrived)
        return !contains(area, turn.position()) && !turn.lately(rotation.planned, seconds(2));
    if (turn.mind.model != Model::full || turn.lately(rotation.planned, rethink_pause) ||
        turn.view.ride)
        return false;
    if (turn.now() < rotation.leave)
        return !within(turn.position(), rotation.planned_from, metres(60));
    return turn.now() < rotation.deadline && !rotation.via &&
           turn.mind.threats.along(turn.position(), rotation.target, turn.now()) > percent(40);
}

void renew_plan(Turn& turn) {
    const std::optional<ZoneView>& zone = turn.view.zone;
    // Before the first circle, only a bot that has nothing left to loot thinks ahead.
    const bool waits = zone->phase == 0 && contains(standing_area(turn), turn.position()) &&
                       (turn.mind.model != Model::full || turn.mind.spots_to_search > 0 ||
                        leader_of(turn.view) != nullptr);
    if (waits) return;
    const Mate* leader = leader_of(turn.view);
    const bool marked = leader != nullptr && leader->marker.x != none && zone->phase > 0 &&
                        contains(zone->to, leader->marker);
    const Rotation& rotation = turn.mind.rotation;
    const bool marker_moved =
        marked &&
        (!rotation.adopted || !within(leader->marker, rotation.target, 3 * squad_scatter));
    if (!marker_moved && !needs_new_plan(turn)) return;
    if (marked) return adopt_marker(turn, leader->marker);
    plan_own_rotation(turn);
    if (leader != nullptr) turn.wake_in(milliseconds(500));
}

}  // namespace

void plan_rotation(Turn& turn) {
    Rotation& rotation = turn.mind.rotation;
    if (!turn.view.zone) {
        rotation = {};  // a fork may have taken the zone away
        return;
    }
    renew_plan(turn);
    // Whoever has overstayed runs when the edge has passed them.
    if (contains(turn.view.zone->now, turn.position(), turn.physique().radius)) return;
    rotation.leave = std::min(rotation.leave, turn.now());
    rotation.deadline = std::min(rotation.deadline, turn.now());
}

bool is_pressed_by_zone(const Turn& turn) {
    const Rotation& rotation = turn.mind.rotation;
    return !rotation.arrived && turn.now() >= rotation.deadline &&
           !contains(standing_area(turn), turn.position());
}

bool sees_edge_coming(const Turn& turn) {
    return !turn.mind.rotation.arrived &&
           !contains(turn.view.zone->at(turn.after(edge_warning)), turn.position());
}

bool rotate(Turn& turn) {
    Rotation& rotation = turn.mind.rotation;
    if (rotation.arrived) return false;
    const std::optional<ZoneView>& zone = turn.view.zone;
    // A follower leaves when its leader does, and waits no longer once that one is safe.
    const Mate* leader = rotation.adopted ? leader_of(turn.view) : nullptr;
    if (rotation.adopted && (leader == nullptr || contains(zone->to, leader->position) ||
                             leader->status == Status::riding))
        rotation.leave = std::min(rotation.leave, turn.now());
    if (turn.now() < rotation.leave) {
        turn.wake_at(
            std::min(rotation.leave, std::max(zone->shrink_tick, turn.after(seconds(12)))));
        return false;
    }
    // Unarmed, it would rather lose some health to a weak zone than meet anyone.
    const bool defenceless = loot_need(turn) >= percent(50) && !is_armed(turn.kit(), turn.gear());
    if (defenceless && turn.now() < zone->shrink_tick && contains(zone->now, turn.position()) &&
        search_for_loot(turn)) {
        turn.wake_at(zone->shrink_tick);
        return true;
    }
    turn.mind.errand = {};
    turn.wake_in(seconds(8));
    if (rotation.via && !walk_to(turn, *rotation.via, Gait::sprint)) rotation.via.reset();
    if (rotation.via || walk_to(turn, rotation.target, Gait::sprint)) return true;
    rotation.arrived = true;
    rotation.planned = turn.now();
    turn.mind.spots_to_search =
        std::max(turn.mind.spots_to_search, loot_need(turn) > 0 ? spots_after_rotation : 0);
    return false;
}

}  // namespace ringfall::royale
