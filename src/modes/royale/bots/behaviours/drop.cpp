#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr int landing_draws = 64;
constexpr int hot_rivals = 4;  // a hot drop is the richest of this many places
constexpr Length landing_scatter = metres(40);

// How far a jumper drifts in free fall, and in all.
Length drift_in_free_fall(const Flight& flight) {
    const std::int64_t drift =
        std::int64_t{std::max(0, flight.altitude - flight.parachute_altitude)} * flight.fall_drift /
        flight.fall_speed;
    return narrow(std::min<std::int64_t>(drift, any_length.high));
}

Length drift_in_all(const Flight& flight) {
    const std::int64_t drift = std::int64_t{std::min(flight.altitude, flight.parachute_altitude)} *
                               flight.parachute_drift / flight.parachute_speed;
    return drift_in_free_fall(flight) + narrow(std::min<std::int64_t>(drift, any_length.high));
}

struct Abeam {
    Length along = 0;  // from the flight's start
    Length aside = 0;
};

Abeam abeam_of(const Plane& plane, Vec2 place) {
    const Vec2 line = plane.to - plane.from;
    const Length whole = std::max(length(line), 1);
    const Length along = narrow(std::clamp<Area>(dot(place - plane.from, line) / whole, 0, whole));
    return {along, distance(place, plane.from + scale(line, along, whole))};
}

// A hot drop draws among loot spots, so towns count by their size, and takes the richest of a few.
// A quiet one draws among sites, each as likely as any other; a squad, which needs more, compares a
// few.
Vec2 choose_landing(Turn& turn) {
    const LootMap& loot = turn.context.loot;
    const Map& map = turn.context.map;
    Random& random = turn.mind.random;
    const bool hot = random.chance(in_company(turn, turn.temperament().hot_drop));
    const Length reach = times(drift_in_all(*turn.context.rules.flight), percent(95));
    const auto draw = [&] {
        if (loot.spots().empty()) return random_ground(map, random);
        return hot ? loot.spots()[random.below(loot.spots().size())]
                   : loot.sites()[random.below(loot.sites().size())].place;
    };
    const auto rivals = hot ? hot_rivals : 1 + std::ssize(turn.view.mates) / 2;
    Vec2 best = draw();
    for (int i = 0, found = 0; i < landing_draws && found < rivals; ++i) {
        const Vec2 place = draw();
        const bool in_zone = !turn.view.zone || contains(turn.view.zone->to, place);
        if (!in_zone || abeam_of(*turn.view.plane, place).aside > reach) continue;
        if (found++ == 0 || loot.value_at(place) > loot.value_at(best)) best = place;
    }
    return best;
}

// Its own house near the team's marker.
Vec2 touchdown_near(Turn& turn, Vec2 marker) {
    const Vec2 wish = turn.mind.random.point_in({marker, landing_scatter});
    const auto spot =
        turn.context.loot.nearest_spot(wish, landing_scatter, [](int, Vec2) { return true; });
    return spot ? turn.context.loot.spots()[*spot]
                : reachable_toward(turn.context.map, marker, wish, marker);
}

}  // namespace

bool drop_in(Turn& turn) {
    const Status status = turn.self().status;
    std::optional<Vec2>& landing = turn.mind.landing;
    if (status != Status::aboard && status != Status::falling) {
        landing.reset();
        return false;
    }
    const Mate* leader = leader_of(turn.view);
    if (!landing && status == Status::falling) {
        landing = touchdown_near(turn, turn.position());
    } else if (!landing && leader == nullptr) {
        landing = choose_landing(turn);
        if (!turn.view.mates.empty()) turn.order(Mark{.point = *landing});
    } else if (!landing && leader->marker.x != none) {
        landing = touchdown_near(turn, leader->marker);
    } else if (!landing) {
        turn.wake_in(milliseconds(500));
        return true;
    }

    if (status == Status::falling) {
        if (turn.self().altitude > 0) step_to(turn, *landing, Gait::run);
        return true;
    }
    // It jumps as soon as free fall alone would carry it there, or else abeam of the place.
    const Flight& flight = *turn.context.rules.flight;
    const Abeam abeam = abeam_of(*turn.view.plane, *landing);
    const auto early =
        square_root(std::max<Area>(0, square(drift_in_free_fall(flight)) - square(abeam.aside)));
    const Tick jump = turn.context.ticks(time_to_cover(abeam.along - narrow(early), flight.speed));
    if (turn.now() >= jump) turn.order(Jump{});
    turn.wake_at(jump);
    return true;
}

}  // namespace ringfall::royale
