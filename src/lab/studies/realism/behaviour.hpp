#pragma once

#include <array>

#include "lab/metrics/statistics.hpp"

namespace ringfall::lab {

// The opening of a match, which the figures called "early" are about.
inline constexpr int early_seconds = 180;

// What the players of one royale match did, or those of many. Every sum is a whole number, so the
// order in which matches are added changes nothing.
struct Behaviour {
    struct Shots {
        std::int64_t fired = 0;
        std::int64_t hit = 0;
    };

    std::int64_t matches = 0;
    std::int64_t players = 0;
    std::vector<std::int64_t> alive;  // at each whole minute, up to the first after the end

    // One value a match.
    Distribution duration;
    Distribution first_kill;
    Distribution longest_kill;
    Distribution knockdowns;
    Distribution revives;

    // In metres, except the time to die, which is in seconds from the first hit.
    Distribution gun_distance;
    Distribution early_gun_distance;
    Distribution early_time_to_die;
    Distribution enemy_landing;
    Distribution mate_distance;

    std::int64_t deaths = 0;
    std::int64_t zone_deaths = 0;
    std::int64_t grenade_fire_vehicle_deaths = 0;
    std::int64_t melee_deaths = 0;
    std::int64_t headshot_deaths = 0;
    std::int64_t early_deaths = 0;
    std::int64_t early_unarmed_deaths = 0;
    std::array<std::int64_t, 4> players_by_kills{};  // the last is for three or more

    std::int64_t walked = 0;  // these three are in ten-thousandths
    std::int64_t ridden = 0;
    std::int64_t damage = 0;
    std::int64_t riders = 0;
    std::int64_t heals = 0;
    std::int64_t boosts = 0;
    Shots shots;
    Shots early_shots;

    void add(const Behaviour& other);

    // Shares of the lobby; empty without a match.
    std::vector<double> alive_curve() const;
};

struct BehaviourFigure {
    std::string_view name;
    std::string_view title;
    Measure measure = Measure::count;
    Figure value;
};

// Always the same figures in the same order. One that nothing was measured for is unknown.
std::vector<BehaviourFigure> figures_of(const Behaviour& behaviour);

Figure quantile_if_any(const Distribution& values, double share);

}  // namespace ringfall::lab
