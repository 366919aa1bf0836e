#include "modes/royale/bots/tactics/landing.hpp"

#include "modes/royale/bots/tactics/boldness.hpp"

namespace ringfall::royale {
namespace {

constexpr int landing_draws = 64;
constexpr int area_draws = 8;  // when it looks for a quieter one
constexpr Length squad_scatter_on_landing = metres(35);
constexpr Length hot_scatter = metres(80);
constexpr Length hot_scatter_per_mate = metres(40);  // a team needs more houses to itself
constexpr Length house_size = metres(14);
constexpr Length farthest_house = metres(90);
constexpr Length easy_glide = metres(700);  // a hot spot this far from the line draws half as many
constexpr Ratio most_popular_share = percent(40);
constexpr Ratio appeal_of_any_house = percent(25);

Length reach_from_plane(const Turn& turn) {
    const Flight& flight = *turn.context.rules.flight;
    return times(drift_in_all(flight, flight.altitude), percent(95));
}

bool is_in_play(const Turn& turn, Vec2 place) {
    return !turn.view.zone || contains(turn.view.zone->to, place);
}

Length hot_radius(const Turn& turn) {
    return hot_scatter +
           hot_scatter_per_mate * narrow(std::min<std::ptrdiff_t>(std::ssize(turn.view.mates), 3));
}

// Everyone ranks the hot spots alike, by their loot and the flight line, and most go to the first
// few. So a hot drop is about as crowded on a large map as on a small one.
std::optional<Vec2> hot_area(Turn& turn) {
    const std::span<const LootMap::Site> spots = turn.context.loot.hot_spots();
    std::array<std::int64_t, 32> appeals{};
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const Length aside = abeam_of(*turn.view.plane, spots[i].place).aside;
        if (aside > reach_from_plane(turn) || !is_in_play(turn, spots[i].place)) continue;
        appeals.at(i) = spots[i].value * (square(easy_glide) / one) /
                            ((square(easy_glide) + square(aside)) / one) +
                        1;
    }
    std::optional<Vec2> chosen;
    for (auto best = std::ranges::max_element(appeals); *best > 0;
         best = std::ranges::max_element(appeals)) {
        chosen = spots[best - appeals.begin()].place;
        *best = 0;
        if (turn.mind.random.chance(most_popular_share)) break;
    }
    if (!chosen) return std::nullopt;
    return turn.mind.random.point_in({*chosen, hot_radius(turn)});
}

// Any site within reach; the richer and the nearer to the line, the likelier.
Vec2 quiet_area(Turn& turn) {
    const LootMap& loot = turn.context.loot;
    Random& random = turn.mind.random;
    const Length reach = std::max(reach_from_plane(turn), 1);
    std::optional<Vec2> fallback;
    Vec2 place;
    for (int i = 0; i < landing_draws; ++i) {
        place = loot.sites().empty() ? random_ground(turn.context.map, random)
                                     : loot.sites()[random.below(loot.sites().size())].place;
        const Length aside = abeam_of(*turn.view.plane, place).aside;
        if (aside > reach || !is_in_play(turn, place)) continue;
        fallback = place;
        const Ratio farness = scale(aside, one, reach);
        const Ratio appeal = std::min(one, appeal_of_any_house + loot.value_at(place));
        if (random.chance(times(appeal, one - times(farness, farness)))) return place;
    }
    return fallback.value_or(place);
}

// The teams pick in turn among the places within reach.
std::optional<Vec2> own_area(const Turn& turn) {
    if (!turn.mind.turn_to_pick) return std::nullopt;
    const auto is_open = [&](Vec2 place) {
        return abeam_of(*turn.view.plane, place).aside <= reach_from_plane(turn) &&
               is_in_play(turn, place);
    };
    const auto open = std::ranges::count_if(turn.context.team_places, is_open);
    auto before = open == 0 ? 0 : *turn.mind.turn_to_pick % open;
    for (const Vec2 place : turn.context.team_places) {
        if (is_open(place) && before-- == 0) return place;
    }
    return std::nullopt;
}

// One who hangs still lands there. One who drifts may land anywhere ahead.
bool heads_for(const Turn& turn, const Parachute& other, const Circle& area) {
    const Length glide = drift_in_all(*turn.context.rules.flight, other.altitude);
    const Vec2 farthest = other.position + with_length(other.velocity, glide);
    return near_segment(area.center, other.position, farthest, area.radius);
}

int rivals_for(const Turn& turn, const Circle& area) {
    return narrow(std::ranges::count_if(turn.view.parachutes, [&](const Parachute& other) {
        return heads_for(turn, other, area);
    }));
}

Length glide_left(const Turn& turn) {
    return times(drift_in_all(*turn.context.rules.flight, turn.self().altitude), percent(90));
}

}  // namespace

Length drift_in_free_fall(const Flight& flight, Length altitude) {
    const std::int64_t drift = std::int64_t{std::max(0, altitude - flight.parachute_altitude)} *
                               flight.fall_drift / flight.fall_speed;
    return narrow(std::min<std::int64_t>(drift, any_length.high / 2));
}

Length drift_in_all(const Flight& flight, Length altitude) {
    const std::int64_t drift = std::int64_t{std::min(altitude, flight.parachute_altitude)} *
                               flight.parachute_drift / flight.parachute_speed;
    return drift_in_free_fall(flight, altitude) +
           narrow(std::min<std::int64_t>(drift, any_length.high / 2));
}

Abeam abeam_of(const Plane& plane, Vec2 place) {
    const Vec2 line = plane.to - plane.from;
    const Length whole = std::max(length(line), 1);
    const Length along = narrow(std::clamp<Area>(dot(place - plane.from, line) / whole, 0, whole));
    return {along, distance(place, plane.from + scale(line, along, whole))};
}

Landing choose_landing(Turn& turn) {
    if (const auto given = turn.mind.given_landing ? turn.mind.given_landing : own_area(turn)) {
        Landing landing = landing_in(turn, *given);
        landing.is_fixed = true;
        if (turn.mind.given_landing) landing.place = *given;
        return landing;
    }
    const bool hot = turn.mind.random.chance(in_company(turn, turn.temperament().hot_drop));
    const std::optional<Vec2> hot_spot = hot ? hot_area(turn) : std::nullopt;
    Landing landing = landing_in(turn, hot_spot ? *hot_spot : quiet_area(turn));
    landing.seeks_company = hot;
    return landing;
}

Landing landing_in(Turn& turn, Vec2 area) {
    Random& random = turn.mind.random;
    const Vec2 wish = random.point_in({area, squad_scatter_on_landing});
    const auto spot = turn.context.loot.nearest_spot(wish, squad_scatter_on_landing,
                                                     [](int, Vec2) { return true; });
    const Length east = random.bell(turn.mind.skill->landing_error);
    const Length south = random.bell(turn.mind.skill->landing_error);
    return {area,
            spot ? turn.context.loot.spots()[*spot]
                 : reachable_toward(turn.context.map, area, wish, area),
            {east, south}};
}

std::optional<Vec2> quieter_area(Turn& turn, const Landing& landing) {
    const LootMap& loot = turn.context.loot;
    const Length room = turn.temperament().elbow_room;
    // The nearest rival counts most, so that a full map still has better and worse places.
    const auto crowding = [&](Vec2 place) {
        return rivals_for(turn, {place, room}) + 2 * rivals_for(turn, {place, room / 3});
    };
    int least = room == 0 ? 0 : crowding(landing.area);
    std::optional<Vec2> best;
    for (int i = 0; i < area_draws && least > 0; ++i) {
        const Vec2 point = turn.mind.random.point_in({turn.position(), glide_left(turn)});
        const auto spot = loot.nearest_spot(point, farthest_house * 2, [&](int, Vec2 place) {
            return within(place, turn.position(), glide_left(turn)) && is_in_play(turn, place);
        });
        if (!spot) continue;
        if (const int rivals = crowding(loot.spots()[*spot]); rivals < least) {
            least = rivals;
            best = loot.spots()[*spot];
        }
    }
    return best;
}

bool is_contested_hot_spot(const Turn& turn, Vec2 area) {
    const auto is_there = [&](const LootMap::Site& spot) {
        return within(spot.place, area, hot_radius(turn));
    };
    return std::ranges::any_of(turn.context.loot.hot_spots(), is_there) &&
           rivals_for(turn, {area, 2 * hot_scatter}) > 0;
}

Vec2 free_house_near(const Turn& turn, Vec2 place) {
    // Of two who want one house, the one who will be later gives it up.
    const auto is_free = [&](int, Vec2 house) {
        const auto takes_it = [&](const Parachute& other) {
            return other.altitude <= turn.self().altitude &&
                   within(other.position, house, house_size);
        };
        const auto mate_takes_it = [&](const Mate& mate) {
            return mate.id < turn.self().id && within(mate.heading_for, house, house_size / 2);
        };
        return within(house, turn.position(), glide_left(turn)) &&
               std::ranges::none_of(turn.view.parachutes, takes_it) &&
               std::ranges::none_of(turn.view.mates, mate_takes_it);
    };
    const auto spot = turn.context.loot.nearest_spot(place, farthest_house, is_free);
    return spot ? turn.context.loot.spots()[*spot] : place;
}

}  // namespace ringfall::royale
