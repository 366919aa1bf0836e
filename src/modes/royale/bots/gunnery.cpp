#include "modes/royale/bots/gunnery.hpp"

namespace ringfall::royale {
namespace {

constexpr Length target_size = centimetres(45);
constexpr Length tap_fire_range = metres(60);  // beyond it, one shot for each aim
constexpr Speed running_target = metres(5);
constexpr Seconds throw_pause = seconds(8);

// The arc of an angle in degrees at a distance; 573 tenths of a degree make a radian.
Length arc_length(Fixed degrees, Length distance) {
    return scale(distance, degrees, std::int64_t{573} * one / 10);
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

std::int64_t firepower(const Weapon& weapon, Length distance) {
    if (distance > weapon.range || weapon.calls_airdrop) return 0;
    const bool taps = distance > tap_fire_range;
    const std::int64_t scatter =
        target_size + arc_length(weapon.spread + (taps ? 0 : weapon.recoil), distance);
    const std::int64_t damage = times(weapon.damage, falloff_at(weapon, distance));
    const std::int64_t hitting = damage * target_size / scatter * target_size / scatter;
    // A small magazine spends much of a fight reloading.
    const std::int64_t cycle =
        std::max(weapon.interval, taps ? aim_interval : 0) + weapon.reload / (2 * weapon.magazine);
    return hitting * one / cycle;
}

Length useful_range(const Weapon& weapon) {
    if (weapon.spread == 0) return weapon.range;
    return narrow(std::min<std::int64_t>(
        weapon.range, std::int64_t{target_size} * 573 * one / 10 / weapon.spread + metres(5)));
}

bool can_fight_with(KindId gun, const Kit& kit, const Gear& gear) {
    return gun != none && !gear[gun].weapon->calls_airdrop &&
           kit[gun].loaded + spare_rounds(gun, kit, gear) > 0;
}

KindId best_gun(const Turn& turn, Length distance) {
    return better_gun(turn,
                      [&](KindId gun) { return firepower(*turn.gear()[gun].weapon, distance); });
}

KindId usual_gun(const Turn& turn) {
    return better_gun(turn, [&](KindId gun) { return turn.context.guns[gun].in_hand; });
}

std::vector<GunRating> rate_guns(const Gear& gear) {
    std::vector<GunRating> ratings(gear.kinds.size());
    for (KindId kind = 0; gear.has(kind); ++kind) {
        if (gear[kind].weapon == nullptr) continue;
        const auto at = [&](int range) { return firepower(*gear[kind].weapon, metres(range)); };
        ratings[kind] = {at(30), at(15) + 6 * at(100)};
    }
    return ratings;
}

void fire_at(Turn& turn, const Sighting& target) {
    const Weapon& weapon = *turn.gear()[turn.self().weapon].weapon;
    const Skill& skill = *turn.mind.skill;
    const Length range = std::max(distance(turn.position(), target.foot.xy()), 1);
    const int shots = range > tap_fire_range ? 1 : narrow(divide_up(aim_interval, weapon.interval));

    // It aims where the target will be when the middle of the burst arrives.
    const Seconds flight =
        weapon.muzzle_speed ? std::min(time_to_cover(range, *weapon.muzzle_speed), seconds(5)) : 0;
    const Vec2 lead = scale(target.velocity, flight + (shots - 1) * weapon.interval / 2, one);
    const Vec3 way =
        target.foot + at_height(lead, times(target.height, percent(72))) - turn.view.location.eye;

    const Speed motion = std::min(length(target.velocity), 3 * running_target) +
                         (turn.self().moving != 0 ? running_target / 2 : 0);
    const Length miss = skill.sloppiness + scale(skill.sloppiness, motion, running_target);
    const Angle error = from_degrees(skill.aim_error) + bearing({range, miss});
    const Angle aside = turn.mind.random.bell(error);
    const Angle above = turn.mind.random.bell(error * 2 / 3);
    // It pulls down against the recoil that it has felt so far.
    turn.order(Fire{.yaw = wrapped(bearing(way.xy()) + aside),
                    .pitch = pitch_of(way) + above - turn.self().recoil,
                    .shots = shots});
}

bool lob_at(Turn& turn, Throwable::Effect effect, Vec2 place) {
    if (turn.now() < turn.mind.next_throw || turn.self().cooldown > 0) return false;
    KindId chosen = none;
    turn.kit().for_each([&](KindId kind) {
        const Throwable* throwable = turn.gear()[kind].throwable;
        if (throwable != nullptr && throwable->effect == effect) chosen = kind;
    });
    if (chosen == none) return false;
    const Throwable& throwable = *turn.gear()[chosen].throwable;
    const Length range = distance(turn.position(), place);
    if (effect != Throwable::Effect::smoke && range < throwable.radius + metres(2)) return false;

    // At 45 degrees, a throw from `drop` above its mark needs v^2 = g r^2 / (r + drop).
    const Length drop = turn.view.location.eye.z - turn.context.map.ground_height(place);
    if (range + drop <= range / 4) return false;
    const std::int64_t speed =
        square_root(std::int64_t{gravity} * (square(range) / (range + drop)));
    if (speed > throwable.speed) return false;
    const Angle aside = turn.mind.random.bell(from_degrees(4 * one));
    const Ratio power = scale(speed, one + turn.mind.random.bell(percent(5)), throwable.speed);
    turn.order(Throw{.item = chosen,
                     .yaw = wrapped(bearing(place - turn.position()) + aside),
                     .pitch = full_turn / 8,
                     .power = power});
    turn.mind.next_throw = turn.after(throw_pause);
    return true;
}

}  // namespace ringfall::royale
