#include "map/trace.hpp"
#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/gunnery.hpp"
#include "modes/royale/bots/needs.hpp"
#include "modes/royale/bots/sidestep.hpp"
#include "modes/royale/bots/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length cornered = metres(12);  // nobody turns their back on an enemy this near
constexpr Length traffic_berth = metres(3);
constexpr Seconds hiding_time = seconds(12);

// The nearest of a few places where a crouching body is out of the threat's sight.
std::optional<Vec2> find_cover(Turn& turn, Vec2 threat) {
    const Map& map = turn.context.map;
    const Vec3 enemy_eye = map.above_ground(map.clamp(threat), eye_level(standing_height));
    const Angle away = bearing(turn.position() - threat);
    for (const Length range : {metres(8), metres(24)}) {
        for (const int eighths : {0, 1, -1, 2, -2}) {
            const Vec2 place = turn.position() + polar(away + eighths * full_turn / 8, range);
            if (!map.on_mainland(place) ||
                (turn.view.zone && !contains(turn.view.zone->now, place)))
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
    if (!under_fire) return std::nullopt;
    const Vec2 place = armed_enemy->foot.xy();
    const Length range = distance(place, turn.position());
    const KindId gun = best_gun(turn, range);
    if (gun == none) return range > cornered / 4 ? std::optional(place) : std::nullopt;
    if (range < cornered) return std::nullopt;
    const bool outranged = range > useful_range(*turn.gear()[gun].weapon);
    const bool weary = turn.now() < turn.mind.duel.truce_until;
    return outranged || weary || turn.health_share() < turn.temperament().flee_health
               ? std::optional(place)
               : std::nullopt;
}

class Hazards {
public:
    void add(const Hazard& hazard) {
        if (count_ < list_.size()) list_[count_++] = hazard;
    }
    std::span<const Hazard> all() const { return std::span(list_).first(count_); }

private:
    std::array<Hazard, 8> list_;
    std::size_t count_ = 0;
};

Hazards hazards_around(Turn& turn) {
    Hazards hazards;
    const auto add_thrown = [&](KindId kind, Vec2 place, Seconds from) {
        const Throwable& throwable = *turn.gear()[kind].throwable;
        if (throwable.damage > 0 && within(place, turn.position(), throwable.radius + metres(15)))
            hazards.add({{place, throwable.radius}, {}, from});
    };
    for (const Cloud& cloud : turn.view.clouds) add_thrown(cloud.kind, cloud.position, seconds(1));
    // In the heat of a fight, half of all grenades go unnoticed.
    for (const Grenade& grenade : turn.view.grenades) {
        if (grenade.resting != 0 && turn.mind.whim(grenade.id, percent(50)))
            add_thrown(grenade.kind, grenade.position.xy(), sidestep_time);
    }
    for (const Sighting& enemy : turn.view.enemies) {
        const bool approaches = dot(turn.position() - enemy.foot.xy(), enemy.velocity) > 0;
        if (!enemy.own || enemy.status != Status::riding || !approaches) continue;
        hazards.add({{enemy.foot.xy(), traffic_berth}, enemy.velocity});
        turn.wake_in(seconds(1));
    }
    return hazards;
}

}  // namespace

bool dodge_hazards(Turn& turn) {
    const Hazards hazards = hazards_around(turn);
    if (hazards.all().empty()) return false;
    const Vec2 position = turn.position();
    const Vec2 way = turn.self().moving != 0 ? turn.self().target - position : Vec2{};
    const Speed speed = times(turn.physique().speed, turn.context.rules.movement.sprint);
    if (peril(hazards.all(), position, {}) == 0 &&
        peril(hazards.all(), position, with_length(way, speed)) == 0)
        return false;
    const Angle heading = bearing(way != Vec2{} ? way : position - hazards.all()[0].area.center);
    const Vec2 velocity = sidestep_velocity(hazards.all(), position, speed, heading, [&](Vec2 to) {
        return turn.router->clear_walk(position, to, turn.physique().radius);
    });
    if (velocity == Vec2{}) {
        stand(turn, Gait::run);
    } else {
        step_to(turn, position + scale(velocity, sidestep_time, one), Gait::sprint);
    }
    turn.wake_in(seconds(1));
    return true;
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
        const std::optional<ZoneView>& zone = turn.view.zone;
        errand = {Errand::Kind::cover,
                  cover.value_or(zone ? clamp_into(zone->now, flight) : flight),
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
