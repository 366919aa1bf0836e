#include "lab/studies/realism/behaviour.hpp"

namespace ringfall::lab {
namespace {

// A match that has ended goes on counting its survivors.
void add_alive_counts(std::vector<std::int64_t>& sums, std::span<const std::int64_t> counts) {
    if (counts.empty()) return;
    const std::int64_t survivors = sums.empty() ? 0 : sums.back();
    sums.resize(std::max(sums.size(), counts.size()), survivors);
    for (std::size_t minute = 0; minute < sums.size(); ++minute)
        sums[minute] += counts[std::min(minute, counts.size() - 1)];
}

Figure quotient(std::int64_t total, std::int64_t count) {
    return count > 0 ? static_cast<double>(total) / static_cast<double>(count) : Figure();
}

}  // namespace

void Behaviour::add(const Behaviour& other) {
    using B = Behaviour;
    add_alive_counts(alive, other.alive);
    for (const auto values : {&B::duration, &B::first_kill, &B::longest_kill, &B::knockdowns,
                              &B::revives, &B::gun_distance, &B::early_gun_distance,
                              &B::early_time_to_die, &B::enemy_landing, &B::mate_distance}) {
        (this->*values).merge(other.*values);
    }
    for (const auto sum :
         {&B::matches, &B::players, &B::deaths, &B::zone_deaths, &B::grenade_fire_vehicle_deaths,
          &B::melee_deaths, &B::headshot_deaths, &B::early_deaths, &B::early_unarmed_deaths,
          &B::walked, &B::ridden, &B::damage, &B::riders, &B::heals, &B::boosts}) {
        this->*sum += other.*sum;
    }
    for (const auto period : {&B::shots, &B::early_shots}) {
        (this->*period).fired += (other.*period).fired;
        (this->*period).hit += (other.*period).hit;
    }
    for (std::size_t kills = 0; kills < players_by_kills.size(); ++kills)
        players_by_kills[kills] += other.players_by_kills[kills];
}

std::vector<double> Behaviour::alive_curve() const {
    std::vector<double> curve;
    curve.reserve(alive.size());
    for (const std::int64_t count : alive) curve.push_back(*quotient(count, players));
    return curve;
}

Figure quantile_if_any(const Distribution& values, double share) {
    return values.size() > 0 ? values.quantile(share) : Figure();
}

std::vector<BehaviourFigure> figures_of(const Behaviour& behaviour) {
    const Behaviour& b = behaviour;
    const auto quantile = [](std::string_view name, std::string_view title, Measure measure,
                             const Distribution& values, double share = 0.5) {
        return BehaviourFigure{name, title, measure, quantile_if_any(values, share)};
    };
    const auto share = [](std::string_view name, std::string_view title, std::int64_t part,
                          std::int64_t whole) {
        return BehaviourFigure{name, title, Measure::share, quotient(part, whole)};
    };
    constexpr Measure time = Measure::seconds;
    constexpr Measure length = Measure::metres;
    constexpr Measure count = Measure::count;
    return {
        quantile("duration_p50", "duration, median", time, b.duration),
        quantile("first_kill_p50", "first kill, median", time, b.first_kill),
        quantile("gun_distance_p10", "gun kill distance, p10", length, b.gun_distance, 0.1),
        quantile("gun_distance_p50", "gun kill distance, median", length, b.gun_distance),
        quantile("gun_distance_p90", "gun kill distance, p90", length, b.gun_distance, 0.9),
        quantile("longest_kill_p50", "a match's longest gun kill, median", length, b.longest_kill),
        share("zone_share", "deaths by the zone", b.zone_deaths, b.deaths),
        share("grenade_fire_vehicle_share", "deaths by grenades, fire, vehicles",
              b.grenade_fire_vehicle_deaths, b.deaths),
        share("melee_share", "deaths by melee", b.melee_deaths, b.deaths),
        share("kills_0_share", "players with no kill", b.players_by_kills[0], b.players),
        share("kills_1_share", "players with 1 kill", b.players_by_kills[1], b.players),
        share("kills_2_share", "players with 2 kills", b.players_by_kills[2], b.players),
        share("kills_3_plus_share", "players with more kills", b.players_by_kills[3], b.players),
        {"walked_mean", "walked by a player", length, quotient(b.walked, b.players * one)},
        {"ridden_mean", "ridden by a player", length, quotient(b.ridden, b.players * one)},
        share("rode_share", "players who rode", b.riders, b.players),
        quantile("knockdowns_p50", "knockdowns, median", count, b.knockdowns),
        quantile("revives_p50", "revives, median", count, b.revives),
        share("headshot_share", "gun kills by headshot", b.headshot_deaths, b.gun_distance.size()),
        {"damage_mean", "damage dealt by a player", count, quotient(b.damage, b.players * one)},
        {"heals_mean", "heals of a player", count, quotient(b.heals, b.players)},
        {"boosts_mean", "boosts of a player", count, quotient(b.boosts, b.players)},
        quantile("enemy_landing_p10", "nearest enemy's landing, p10", length, b.enemy_landing, 0.1),
        quantile("enemy_landing_p50", "nearest enemy's landing, median", length, b.enemy_landing),
        quantile("enemy_landing_p90", "nearest enemy's landing, p90", length, b.enemy_landing, 0.9),
        quantile("early_gun_distance_p50", "early gun kill distance, median", length,
                 b.early_gun_distance),
        quantile("early_time_to_die_p50", "early first hit to death, median", time,
                 b.early_time_to_die),
        share("early_unarmed_share", "early victims who never had a gun", b.early_unarmed_deaths,
              b.early_deaths),
        share("early_hit_share", "early shots that hit", b.early_shots.hit, b.early_shots.fired),
        share("hit_share", "shots that hit", b.shots.hit, b.shots.fired),
        quantile("mate_distance_p50", "nearest mate, median", length, b.mate_distance),
    };
}

}  // namespace ringfall::lab
