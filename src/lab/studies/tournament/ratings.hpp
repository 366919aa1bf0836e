#pragma once

#include "lab/metrics/statistics.hpp"

namespace ringfall::lab {

inline constexpr double mean_rating = 1500;

// The matches of two players in fixed seats.
struct Encounter {
    std::array<std::size_t, 2> players{};
    std::vector<double> scores;  // the first player's, by seed, from 0 to 1
};

// Bradley-Terry ratings on the Elo scale, where 400 points are odds of ten to one, each with its
// 95% interval. The first `rated` players average `mean_rating`; any others are only opponents.
//
// Every encounter has the same seeds, and all players must be linked by encounters. The intervals
// treat seeds as independent, and not the matches of one seed. Each pair that met is given half a
// win and half a loss more, so that a player who never lost has a finite rating.
std::vector<Estimate> fit_ratings(std::span<const Encounter> encounters, std::size_t players,
                                  std::size_t rated);

}  // namespace ringfall::lab
