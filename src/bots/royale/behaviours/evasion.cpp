#include "bots/royale/behaviours/behaviours.hpp"
#include "bots/royale/gunnery.hpp"
#include "bots/royale/needs.hpp"
#include "bots/royale/walking.hpp"
#include "map/trace.hpp"

namespace ringfall::royale {
namespace {

constexpr Length cornered = metres(12);  // nobody turns their back on an enemy this near
constexpr Seconds hiding_time = seconds(12);

// The nearest of a few places where a crouching body is out of the threat's sight.
std::optional<Vec2> find_cover(Turn& turn, Vec2 threat) {
    const Map& map = turn.lore.map;
    const Vec3 enemy_eye = map.above_ground(map.clamp(threat), eye_level(standing_height));
    const Angle away = bearing(turn.position() - threat);
    for (const Length range : {metres(8), metres(24)}) {
        for (const int eighths : {0, 1, -1, 2, -2}) {
            const Vec2 place = turn.position() + polar(away + eighths * full_turn / 8, range);
            if (!map.on_mainland(place) ||
                (turn.view.zone.exists && !contains(turn.view.zone.now, place)))
                continue;
            if (!in_sight(map, map.above_ground(place, eye_level(crouching_height)), enemy_eye))
                return place;
        }
    }
    return std::nullopt;
}

// Where the danger is that the bot should not stand up to, if there is one.
std::optional<Vec2> overwhelming_danger(const Turn& turn) {
    const bool under_fire = turn.lately(turn.self().last_hit, seconds(1));
    const auto armed_enemy =
        std::ranges::find_if(turn.view.enemies, [](const Sighting& s) { return s.own && s.armed; });
    if (armed_enemy == turn.view.enemies.end()) {
        const auto pain = std::ranges::find(turn.view.sounds, Sound::Source::pain, &Sound::source);
        if (pain == turn.view.sounds.end() || pain->distance < cornered) return std::nullopt;
        return turn.position() + polar(pain->direction, pain->distance);
    }
    const Vec2 place = armed_enemy->foot.xy();
    const Length range = distance(place, turn.position());
    const KindId gun = best_gun(turn, range);
    if (gun == none)
        return under_fire && range > cornered / 4 ? std::optional(place) : std::nullopt;
    if (range < cornered || !under_fire) return std::nullopt;
    const bool outranged = range > useful_range(*turn.gear()[gun].weapon);
    const bool weary = turn.now() < turn.mind.duel.truce_until;
    return outranged || weary || turn.health_share() < turn.temperament().flee_health
               ? std::optional(place)
               : std::nullopt;
}

}  // namespace

bool dodge_hazards(Turn& turn) {
    const auto flee = [&](KindId kind, Vec2 place) {
        const Throwable& throwable = *turn.gear()[kind].throwable;
        if (throwable.damage == 0 || !within(place, turn.position(), throwable.radius))
            return false;
        const Vec2 escape =
            place + polar(bearing(turn.position() - place), throwable.radius + metres(2));
        turn.wake_in(seconds(1));
        return walk_to(turn, escape, Gait::sprint, metres(3));
    };
    // In the heat of a fight, half of all grenades go unnoticed.
    const auto noticed = [&](const Grenade& g) {
        return g.resting != 0 && turn.mind.whim(g.id, percent(50)) && flee(g.kind, g.position.xy());
    };
    return std::ranges::any_of(turn.view.clouds,
                               [&](const Cloud& c) { return flee(c.kind, c.position); }) ||
           std::ranges::any_of(turn.view.grenades, noticed);
}

bool disengage(Turn& turn) {
    Errand& errand = turn.mind.errand;
    const bool running = errand.kind == Errand::Kind::cover && !errand.reached;
    if (const auto danger =
            running || is_pressed_by_zone(turn) ? std::nullopt : overwhelming_danger(turn)) {
        const std::optional<Vec2> cover = find_cover(turn, *danger);
        if (!cover)
            lob_at(turn, Throwable::Effect::smoke,
                   turn.position() + with_length(*danger - turn.position(), metres(6)));
        const Vec2 flight = turn.position() + with_length(turn.position() - *danger, metres(50));
        const ZoneView& zone = turn.view.zone;
        errand = {Errand::Kind::cover,
                  cover.value_or(zone.exists ? clamp_into(zone.now, flight) : flight),
                  turn.after(hiding_time)};
        turn.mind.duel.foe = none;
        turn.mind.duel.truce_until = turn.after(2 * hiding_time);
    }
    if (errand.kind != Errand::Kind::cover) return false;
    const bool caught = !turn.view.enemies.empty() && turn.view.enemies[0].own &&
                        within(turn.view.enemies[0].foot.xy(), turn.position(), cornered);
    if (caught && is_armed(turn.kit(), turn.gear())) return false;
    turn.wake_in(seconds(1));
    return pursue_errand(turn, Gait::sprint);
}

}  // namespace ringfall::royale
