#include "modes/cells/bots/pounce.hpp"

namespace ringfall::cells {
namespace {

// With more cells it waits to merge.
constexpr std::size_t most_cells_to_split = 3;

// Prey of less than this part of its radius is not worth being in halves for.
constexpr int least_prey_part = 5;

// A mate drives prey that is within this many of its radii.
constexpr int partner_radii = 16;

bool is_safe_to_throw(const Hunt& hunt, Length half, Vec2 landing) {
    const Settings& settings = hunt.settings;
    const Vec2 from = hunt.me.position;
    for (const Sighting& enemy : hunt.seen.enemies) {
        if (!settings.can_eat(enemy.radius, half)) continue;
        const Length reach = enemy.radius + hunt.covered(enemy.radius, seconds(1));
        if (clip(from, landing, {enemy.position, reach})) return false;
    }
    return !hunt.fears_viruses(half) || std::ranges::none_of(hunt.seen.viruses, [&](Vec2 virus) {
        return clip(from, landing, {virus, half}).has_value();
    });
}

// Where the thrown half would meet the prey, if it gets that far.
std::optional<Vec2> interception(const Hunt& hunt, Length half, const Sighting& prey) {
    const Length reach = hunt.settings.throw_of(half);
    const Length gap = distance(hunt.me.position, prey.position);
    if (gap > reach + half || reach == 0) return std::nullopt;
    const Seconds flight = scale(hunt.settings.splitting.throw_time, std::min(gap, reach), reach);
    // It may turn, so it must be within the half's sweep even so.
    if (hunt.covered(prey.radius, flight) > 2 * half) return std::nullopt;
    const Vec2 place = hunt.foreseen(prey, flight / 2);
    return within(hunt.me.position, place, reach + half / 4) ? std::optional(place) : std::nullopt;
}

// The nearest cell of its team that is close to the prey and can eat it too; null if there is none.
const Sighting* partner_against(const Hunt& hunt, const Sighting& prey) {
    if (!hunt.skills.flanks) return nullptr;
    const Sighting* partner = nullptr;
    Area closest = INT64_MAX;
    for (const Sighting& mate : hunt.seen.mates) {
        const Area gap = distance_squared(mate.position, prey.position);
        if (gap >= closest || !hunt.settings.can_eat(mate.radius, prey.radius)) continue;
        if (gap > square(Area{partner_radii} * mate.radius)) continue;
        closest = gap;
        partner = &mate;
    }
    return partner;
}

}  // namespace

Vec2 place_to_meet(const Hunt& hunt, const Sighting& prey) {
    Vec2 place = hunt.foreseen(prey, milliseconds(250));
    const Sighting* partner = partner_against(hunt, prey);
    if (partner == nullptr) return place;
    // Both offsets shrink with the gap, so that the way round ends at the prey.
    const Vec2 approach = prey.position - hunt.me.position;
    const Vec2 partners_approach = prey.position - partner->position;
    place = place + with_length(prey.step, length(approach) / 2);
    if (dot(approach, partners_approach) > 0) {
        const Vec2 right{-approach.y, approach.x};
        place = cross(approach, partners_approach) > 0 ? place + right : place - right;
    }
    return hunt.scenario.map->clamp(place);
}

std::optional<Angle> pounce(const Hunt& hunt) {
    const Sighting& me = hunt.me;
    const Length half = hunt.halved(me.radius);
    const std::size_t cells = hunt.seen.own.size();
    if (!hunt.skills.splits || half == 0 || cells > most_cells_to_split) return std::nullopt;
    if (std::cmp_greater_equal(cells, hunt.settings.splitting.max_cells)) return std::nullopt;

    std::optional<Angle> heading;
    Length best = me.radius / least_prey_part;
    for (const Sighting& prey : hunt.seen.enemies) {
        if (prey.radius <= best || !hunt.settings.can_eat(half, prey.radius)) continue;
        const std::optional<Vec2> place = interception(hunt, half, prey);
        if (!place) continue;
        const Vec2 way = with_length(*place - me.position, hunt.settings.throw_of(half));
        if (!is_safe_to_throw(hunt, half, me.position + way)) continue;
        heading = bearing(way);
        best = prey.radius;
    }
    return heading;
}

}  // namespace ringfall::cells
