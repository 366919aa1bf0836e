#include "map/trace.hpp"
#include "map/walls.hpp"
#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/boldness.hpp"
#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length cornered = metres(7);  // nobody with a gun turns their back on an enemy this near
constexpr Length farthest_cover = metres(30);
constexpr Length too_close = metres(120);  // for an enemy whom it does not mean to fight
constexpr Seconds hiding_time = seconds(14);

// The far side of the nearest rock.
std::optional<Vec2> behind_a_rock(const Turn& turn, Vec2 threat) {
    const Map& map = turn.context.map;
    const Cell middle = map.cell_at(turn.position());
    const int rings = std::min(farthest_cover / map.cell_size(), 6);
    std::optional<Vec2> nearest;
    for (int row = middle.row - rings; row <= middle.row + rings; ++row) {
        for (int column = middle.column - rings; column <= middle.column + rings; ++column) {
            if (!map.contains(Cell{column, row}) || map.terrain({column, row}) != Terrain::blocked)
                continue;
            const Vec2 rock = map.center_of({column, row});
            if (!nearest || distance_squared(rock, turn.position()) <
                                distance_squared(*nearest, turn.position()))
                nearest = rock;
        }
    }
    if (!nearest) return std::nullopt;
    const Vec2 step = with_length(*nearest - threat, map.cell_size());
    const Vec2 behind = *nearest + step;
    return map.on_mainland(behind) ? behind : behind + step;
}

// A place nearby where a crouching body is out of the threat's sight: the spot itself, round a
// corner, behind a rock, in a house or over a rise.
std::optional<Vec2> find_cover(const Turn& turn, Vec2 threat) {
    const Map& map = turn.context.map;
    const Vec2 position = turn.position();
    const Vec3 enemy_eye = map.above_ground(map.clamp(threat), eye_level(standing_height));
    const auto hides = [&](Vec2 place) {
        return map.on_mainland(place) &&
               (!turn.view.zone || contains(turn.view.zone->now, place)) &&
               (is_hidden_by_room(map, place, enemy_eye.xy()) ||
                !in_sight(map, enemy_eye, map.above_ground(place, eye_level(crouching_height))));
    };
    const Angle away = bearing(position - threat);
    const auto on_ring = [&](Length radius) -> std::optional<Vec2> {
        for (const int eighths : {0, 2, -2, 1, -1}) {
            const Vec2 place = position + polar(away + eighths * full_turn / 8, radius);
            if (hides(place) && turn.router->clear_walk(position, place, turn.physique().radius))
                return place;
        }
        return std::nullopt;
    };
    if (const auto corner = on_ring(metres(3))) return corner;
    const auto room = turn.context.loot.nearest_spot(position, farthest_cover, [&](int, Vec2 spot) {
        return !within(spot, position, metres(2)) &&
               distance_squared(spot, threat) > distance_squared(spot, position) && hides(spot);
    });
    if (room) return turn.context.loot.spots()[*room];
    if (const auto rock = behind_a_rock(turn, threat); rock && hides(*rock)) return rock;
    if (const auto near = on_ring(metres(10))) return near;
    return on_ring(farthest_cover);
}

struct Danger {
    Vec2 place;
    bool can_answer = false;  // with a gun, if there is no cover
};

// Whoever has just hit the bot, if it should not stand up to that.
std::optional<Danger> overwhelming_danger(const Turn& turn) {
    if (!turn.lately(turn.self().last_hit, seconds(1))) return std::nullopt;
    const auto enemy =
        std::ranges::find_if(turn.view.enemies, [](const Sighting& s) { return s.own && s.armed; });
    if (enemy == turn.view.enemies.end()) {
        const auto pain = std::ranges::find(turn.view.sounds, Sound::Source::pain, &Sound::source);
        if (pain == turn.view.sounds.end() || pain->distance <= metres(10)) return std::nullopt;
        return Danger{turn.position() + polar(pain->direction, pain->distance)};
    }
    const Vec2 place = enemy->foot.xy();
    const Length range = distance(place, turn.position());
    const KindId gun = best_gun(turn, range);
    if (gun == none) return range > cornered / 3 ? std::optional(Danger{place}) : std::nullopt;
    if (range < cornered) return std::nullopt;
    if (range > turn.context.guns[gun].useful_range) return Danger{place};
    const bool falters = turn.health_share() < turn.temperament().flee_health ||
                         turn.now() < turn.mind.duel.truce_until || turn.kit()[gun].loaded == 0;
    return falters ? std::optional(Danger{place, true}) : std::nullopt;
}

void break_off(Turn& turn, const Danger& danger) {
    const Vec2 position = turn.position();
    std::optional<Vec2> cover = find_cover(turn, danger.place);
    if (!cover && danger.can_answer) return;
    if (!cover) {
        lob_at(turn, Throwable::Effect::smoke,
               position + with_length(danger.place - position, metres(6)));
        const Vec2 flight = position + with_length(position - danger.place, metres(50));
        cover = turn.view.zone ? clamp_into(turn.view.zone->now, flight) : flight;
    }
    if (turn.self().shots > 0) turn.order(Fire{.yaw = turn.self().yaw});
    turn.mind.errand = {Errand::Kind::cover, *cover, turn.after(hiding_time)};
    turn.mind.duel.foe = none;
    turn.mind.duel.unfinished = danger.place;
    turn.mind.duel.truce_until = turn.after(hiding_time);
}

bool is_caught(const Turn& turn) {
    return !turn.view.enemies.empty() && turn.view.enemies[0].own &&
           within(turn.view.enemies[0].foot.xy(), turn.position(), cornered) &&
           is_armed(turn.kit(), turn.gear());
}

}  // namespace

// It runs for cover. Once there, it leaves the turn to healing and reloading.
bool take_cover(Turn& turn) {
    const Errand& errand = turn.mind.errand;
    const bool running = errand.kind == Errand::Kind::cover && !errand.reached;
    if (!running && !is_pressed_by_zone(turn)) {
        if (const std::optional<Danger> danger = overwhelming_danger(turn))
            break_off(turn, *danger);
    }
    if (errand.kind != Errand::Kind::cover || is_caught(turn)) return false;
    if (is_pressed_by_zone(turn)) {
        turn.mind.errand = {};
        return false;
    }
    const bool runs_on = pursue_errand(turn, Gait::sprint);
    if (runs_on || turn.mind.duel.unfinished) turn.wake_in(seconds(1));
    return runs_on;
}

// An armed bot gets out of the sight of an enemy whom it does not mean to fight, and keeps still
// when it hears steps.
bool keep_away(Turn& turn) {
    Mind& mind = turn.mind;
    if (mind.errand.kind == Errand::Kind::cover) {
        if (mind.duel.unfinished) return false;
        stand(turn, Gait::crouch);
        turn.wake_at(mind.errand.until);
        return true;
    }
    const bool due_to_leave =
        !mind.rotation.arrived && turn.after(hiding_time) >= mind.rotation.deadline;
    if (turn.now() < mind.next_hiding || due_to_leave || mind.errand.kind == Errand::Kind::hunt ||
        mind.errand.kind == Errand::Kind::vehicle || !is_armed(turn.kit(), turn.gear()))
        return false;
    const auto enemy = std::ranges::find_if(turn.view.enemies, [&](const Sighting& seen) {
        return seen.own && seen.status == Status::standing &&
               within(seen.foot.xy(), turn.position(), too_close);
    });
    const bool steps =
        std::ranges::count(turn.view.sounds, Sound::Source::steps, &Sound::source) > 0;
    if (enemy == turn.view.enemies.end() && !steps) return false;
    mind.next_hiding = turn.after(hiding_time);
    if (sees_edge_coming(turn) || mind.random.chance(boldly(turn, turn.temperament().aggression)))
        return false;
    const std::optional<Vec2> cover =
        enemy != turn.view.enemies.end() ? find_cover(turn, enemy->foot.xy()) : std::nullopt;
    mind.errand = {Errand::Kind::cover, cover.value_or(turn.position()), turn.after(hiding_time)};
    if (!pursue_errand(turn, Gait::run)) stand(turn, Gait::crouch);
    turn.wake_at(mind.errand.until);
    return true;
}

}  // namespace ringfall::royale
