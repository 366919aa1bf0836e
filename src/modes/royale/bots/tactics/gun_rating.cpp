#include "modes/royale/bots/tactics/gun_rating.hpp"

#include <algorithm>

namespace ringfall::royale {
namespace {

constexpr Length target_size = centimetres(45);
constexpr Length indoor_range = metres(10);
constexpr Length outdoor_range = metres(80);
constexpr std::int64_t degrees_in_radian = 573'000;  // Fixed

Length useful_range(const Weapon& weapon) {
    if (weapon.spread == 0) return weapon.range;
    return narrow(std::min<std::int64_t>(
        weapon.range, target_size * degrees_in_radian / weapon.spread + metres(5)));
}

}  // namespace

std::int64_t firepower(const Weapon& weapon, Length distance) {
    if (distance > weapon.range || weapon.calls_airdrop) return 0;
    const bool taps = distance > tap_fire_range;
    // Recoil spoils only the later shots of a burst.
    const bool bursts = !taps && weapon.interval < time_to_aim(distance);
    const std::int64_t scatter =
        target_size +
        scale(distance, weapon.spread + (bursts ? weapon.recoil : 0), degrees_in_radian);
    const std::int64_t damage = times(weapon.damage, falloff_at(weapon, distance));
    const std::int64_t hitting = damage * target_size / scatter * target_size / scatter;
    // A small magazine spends much of a fight reloading.
    const std::int64_t cycle = std::max(weapon.interval, taps ? time_to_aim(distance) : 0) +
                               weapon.reload / (2 * weapon.magazine);
    return hitting * one / cycle;
}

std::vector<GunRating> rate_guns(const Gear& gear) {
    std::array<std::int64_t, GunRating::ranges.size()> best{};
    for (const auto& [name, weapon] : gear.weapons) {
        for (std::size_t i = 0; i < best.size(); ++i)
            best[i] = std::max(best[i], firepower(weapon, GunRating::ranges[i]));
    }
    std::vector<GunRating> ratings(gear.kinds.size());
    for (KindId kind = 0; gear.has(kind); ++kind) {
        const Weapon* weapon = gear[kind].weapon;
        if (weapon == nullptr) continue;
        GunRating& rating = ratings[kind];
        rating.useful_range = useful_range(*weapon);
        rating.best_range = rating.useful_range / 4;
        rating.indoor_power = firepower(*weapon, indoor_range);
        rating.outdoor_power = firepower(*weapon, outdoor_range);
        for (std::size_t i = 0; i < best.size(); ++i)
            rating.power[i] = scale(firepower(*weapon, GunRating::ranges[i]), one, best[i] + 1);
    }
    return ratings;
}

std::int64_t worth_of(const GunRating& first, const GunRating& second) {
    std::int64_t worth = 0;
    for (std::size_t i = 0; i < first.power.size(); ++i) {
        const auto [weaker, stronger] = std::minmax(first.power[i], second.power[i]);
        worth += 8 * stronger + weaker;
    }
    return worth;
}

}  // namespace ringfall::royale
