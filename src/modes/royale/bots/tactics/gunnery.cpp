#include "modes/royale/bots/tactics/gunnery.hpp"

#include "map/trace.hpp"

namespace ringfall::royale {
namespace {

constexpr Speed running_target = metres(5);
constexpr Seconds throw_pause = seconds(8);

constexpr Angle lob_step = full_turn / 32;
constexpr Angle steepest_lob = full_turn / 8 + 2 * lob_step;

// From `drop` above its mark, a throw needs v^2 = g r^2 / (r sin 2p + drop (1 + cos 2p)).
Speed throwing_speed(Length range, Length drop, Angle pitch) {
    const Length lift = polar(2 * pitch, range).y + drop + polar(2 * pitch, drop).x;
    if (lift <= range / 4) return INT32_MAX;
    return narrow(square_root(std::int64_t{gravity} * (square(range) / lift)));
}

template <class Power>
KindId better_gun(const Turn& turn, Power&& power_of) {
    const auto [first, second] = turn.kit().guns;
    const bool has_first = can_fight_with(first, turn.kit(), turn.gear());
    if (!can_fight_with(second, turn.kit(), turn.gear())) return has_first ? first : none;
    if (!has_first) return second;
    const auto merit = [&](KindId gun) {
        const std::int64_t power = power_of(gun);
        const std::int64_t ready = turn.kit()[gun].loaded > 0 ? power : power / 4;
        return gun == turn.self().weapon ? ready + ready / 2 : ready;
    };
    return merit(first) >= merit(second) ? first : second;
}

}  // namespace

bool can_fight_with(KindId gun, const Kit& kit, const Gear& gear) {
    return gun != none && !gear[gun].weapon->calls_airdrop &&
           (kit[gun].loaded > 0 || spare_rounds(gun, kit, gear) > 0);
}

KindId best_gun(const Turn& turn, Length distance) {
    return better_gun(turn,
                      [&](KindId gun) { return firepower(*turn.gear()[gun].weapon, distance); });
}

KindId usual_gun(const Turn& turn) {
    const bool by_houses =
        turn.mind.errand.kind == Errand::Kind::search ||
        turn.context.map.terrain(turn.context.map.cell_at(turn.position())) == Terrain::building;
    return better_gun(turn, [&](KindId gun) {
        const GunRating& rating = turn.context.guns[gun];
        return by_houses ? rating.indoor_power : rating.outdoor_power;
    });
}

Ratio scope_on(const Turn& turn, KindId gun) {
    return with_attachments(one, &Attachment::sight, gun, turn.kit(), turn.gear());
}

void fire_at(Turn& turn, const Sighting& target) {
    const Weapon& weapon = *turn.gear()[turn.self().weapon].weapon;
    const Skill& skill = *turn.mind.skill;
    const Length range = std::max(distance(turn.position(), target.foot.xy()), 1);
    // A burst takes half of the time, and finding the target again takes the rest.
    const int shots =
        range > tap_fire_range ? 1 : std::max(1, scale(time_to_aim(range) / 2, 1, weapon.interval));

    // It aims where the target will be when the middle of the burst arrives.
    const Seconds flight =
        weapon.muzzle_speed ? std::min(time_to_cover(range, *weapon.muzzle_speed), seconds(5)) : 0;
    const Vec2 lead = scale(target.velocity, flight + (shots - 1) * weapon.interval / 2, one);
    const Vec3 way =
        target.foot + at_height(lead, times(target.height, percent(72))) - turn.view.location.eye;

    const Speed motion = std::min(length(target.velocity), 3 * running_target) +
                         (turn.self().moving != 0 ? running_target / 2 : 0);
    const Length miss = skill.sloppiness + scale(skill.sloppiness, motion, running_target);
    // A careful shot has half the error, and a scope divides what is left.
    const Ratio steadiness = range > tap_fire_range && turn.self().moving == 0
                                 ? 2 * scope_on(turn, turn.self().weapon)
                                 : one;
    const Angle error =
        from_degrees(scale(skill.aim_error, one, steadiness)) + bearing({range, miss});
    const Angle aside = turn.mind.random.bell(error);
    const Angle above = turn.mind.random.bell(error * 2 / 3);
    // It pulls down against the recoil that it has felt so far.
    turn.order(Fire{.yaw = wrapped(bearing(way.xy()) + aside),
                    .pitch = pitch_of(way) + above - turn.self().recoil,
                    .shots = shots});
}

std::optional<Lob> lob_for(const Throwable& throwable, Length range, Length drop) {
    // A harmful one goes as high as it can, to drop behind cover and leave little of its fuse.
    Angle pitch = throwable.effect != Throwable::Effect::smoke ? steepest_lob : full_turn / 8;
    Speed speed = throwing_speed(range, drop, pitch);
    while (speed > throwable.speed && pitch > full_turn / 8) {
        pitch -= lob_step;
        speed = throwing_speed(range, drop, pitch);
    }
    return speed <= throwable.speed ? std::optional(Lob{pitch, speed}) : std::nullopt;
}

KindId throwable_with(Throwable::Effect effect, const Kit& kit, const Gear& gear) {
    KindId chosen = none;
    kit.for_each([&](KindId kind) {
        const Throwable* throwable = gear[kind].throwable;
        if (throwable != nullptr && throwable->effect == effect) chosen = kind;
    });
    return chosen;
}

bool lob_at(Turn& turn, Throwable::Effect effect, Vec2 place) {
    if (turn.now() < turn.mind.next_throw || turn.self().cooldown > 0) return false;
    const KindId chosen = throwable_with(effect, turn.kit(), turn.gear());
    if (chosen == none) return false;
    const Throwable& throwable = *turn.gear()[chosen].throwable;
    const Length range = distance(turn.position(), place);
    const bool harmful = effect != Throwable::Effect::smoke;
    const auto endangers = [&](const Mate& mate) {
        return turn.context.rules.friendly_fire && within(mate.position, place, throwable.radius);
    };
    if (harmful && (range < throwable.radius || std::ranges::any_of(turn.view.mates, endangers)))
        return false;

    const Length drop = turn.view.location.eye.z - turn.context.map.ground_height(place);
    const std::optional<Lob> lob = lob_for(throwable, range, drop);
    if (!lob) return false;
    const auto [pitch, speed] = *lob;
    const Vec3 eye = turn.view.location.eye;
    const Angle yaw = bearing(place - turn.position());
    if (trace(turn.context.map, eye, eye + spherical(yaw, pitch, metres(4))).stopped) return false;
    const Angle aside = turn.mind.random.bell(from_degrees(3 * one));
    const Ratio power = scale(speed, one + turn.mind.random.bell(percent(3)), throwable.speed);
    turn.order(Throw{.item = chosen, .yaw = wrapped(yaw + aside), .pitch = pitch, .power = power});
    turn.mind.next_throw = turn.after(throw_pause);
    return true;
}

}  // namespace ringfall::royale
