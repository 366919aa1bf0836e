#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/landing.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Seconds time_between_looks = seconds(7);

// It jumps as soon as free fall alone would carry it there, or else abeam of the place.
void wait_to_jump(Turn& turn, const Landing& landing) {
    const Flight& flight = *turn.context.rules.flight;
    const Abeam abeam = abeam_of(*turn.view.plane, landing.area);
    const Length drift = drift_in_free_fall(flight, flight.altitude);
    const auto early = square_root(std::max<Area>(0, square(drift) - square(abeam.aside)));
    const Tick jump = turn.context.ticks(time_to_cover(abeam.along - narrow(early), flight.speed));
    if (turn.now() >= jump) turn.order(Jump{});
    turn.wake_at(jump);
}

// Under its parachute it can tell where the others are going.
void steer_down(Turn& turn, Landing& landing, bool leads) {
    const bool gliding = turn.self().altitude <= turn.context.rules.flight->parachute_altitude;
    if (gliding && leads && !landing.seeks_company && !landing.is_fixed) {
        if (const std::optional<Vec2> area = quieter_area(turn, landing)) {
            landing = landing_in(turn, *area);
            if (!turn.view.mates.empty()) turn.order(Mark{.point = *area});
        }
    }
    if (gliding && !leads) {
        turn.mind.turf =
            is_contested_hot_spot(turn, landing.area) ? std::optional(landing.area) : std::nullopt;
    }
    if (gliding && !turn.mind.given_landing) landing.place = free_house_near(turn, landing.place);
    step_to(turn, landing.place + landing.error, Gait::run);

    const Flight& flight = *turn.context.rules.flight;
    const Seconds until_open =
        time_to_cover(turn.self().altitude - flight.parachute_altitude, flight.fall_speed);
    turn.wake_in(gliding ? (leads ? time_between_looks : time_between_looks / 2)
                         : until_open + milliseconds(100));
}

// One who returns to the match forgets the plans of its last life, and keeps inside the zone.
void begin_return(Turn& turn) {
    Mind& mind = turn.mind;
    mind.rotation = {};
    mind.duel = {};
    mind.errand = {};
    mind.spots_to_search = turn.context.loot.spots().empty() ? 0 : turn.temperament().loot_spots;
    mind.landing = landing_in(turn, turn.position());
}

}  // namespace

bool drop_in(Turn& turn) {
    const Status status = turn.self().status;
    std::optional<Landing>& landing = turn.mind.landing;
    if (status != Status::aboard && status != Status::falling) {
        landing.reset();
        return false;
    }
    const Mate* leader = turn.mind.given_landing ? nullptr : leader_of(turn.view);
    const bool follows = leader != nullptr && leader->marker.x != none;
    if (follows && (landing ? landing->follows && landing->area != leader->marker
                            : status == Status::aboard)) {
        landing = landing_in(turn, leader->marker);
        landing->follows = true;
    } else if (!landing && status == Status::falling) {
        begin_return(turn);
    } else if (!landing && leader == nullptr) {
        landing = choose_landing(turn);
        if (landing->seeks_company) turn.mind.turf = landing->area;
        if (!turn.view.mates.empty()) turn.order(Mark{.point = landing->area});
    } else if (!landing) {
        turn.wake_in(milliseconds(500));
        return true;
    }

    const std::optional<ZoneView>& zone = turn.view.zone;
    const bool shrinks_soon =
        zone && zone->phase > 0 && turn.after(seconds(90)) > zone->shrink_tick;
    if (status == Status::falling && shrinks_soon && !contains(zone->to, landing->area))
        landing =
            landing_in(turn, clamp_into({zone->to.center, zone->to.radius / 2}, landing->area));

    if (status == Status::aboard) {
        wait_to_jump(turn, *landing);
    } else if (turn.self().altitude > 0) {
        steer_down(turn, *landing, !landing->follows);
    }
    return true;
}

}  // namespace ringfall::royale
