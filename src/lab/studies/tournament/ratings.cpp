#include "lab/studies/tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include <boost/numeric/ublas/lu.hpp>

namespace ringfall::lab {
namespace {

namespace ublas = boost::numeric::ublas;

// The default storage of Boost 1.74 does not compile as C++20.
using PlayerMatrix = ublas::matrix<double, ublas::row_major, std::vector<double>>;
using Strengths = std::vector<double>;  // the logarithms of odds

constexpr double points_per_strength = 400 / std::numbers::ln10;
constexpr double added_wins = 0.5;

// All matches of two players, in whichever seats.
struct PairTotal {
    std::size_t a = 0;
    std::size_t b = 0;
    double score = added_wins;  // of a
    double matches = 2 * added_wins;
};

std::vector<PairTotal> pair_totals(std::span<const Encounter> encounters) {
    std::map<std::pair<std::size_t, std::size_t>, PairTotal> by_pair;
    for (const Encounter& encounter : encounters) {
        const auto [a, b] = std::ranges::minmax(encounter.players);
        PairTotal& total = by_pair.try_emplace({a, b}, PairTotal{a, b}).first->second;
        for (const double score : encounter.scores) {
            total.score += encounter.players[0] == a ? score : 1 - score;
            total.matches += 1;
        }
    }
    std::vector<PairTotal> totals;
    totals.reserve(by_pair.size());
    for (const auto& entry : by_pair) totals.push_back(entry.second);
    return totals;
}

double expected_score(const Strengths& strengths, std::size_t a, std::size_t b) {
    return 1 / (1 + std::exp(strengths[b] - strengths[a]));
}

// Solves information * x = columns, in place. Adding one number to all strengths changes no chance,
// so the information is singular. A 1 in every cell picks the solution whose sum is 0.
void divide_by_information(std::span<const PairTotal> totals, const Strengths& strengths,
                           PlayerMatrix& columns) {
    PlayerMatrix information(strengths.size(), strengths.size(), 1);
    for (const PairTotal& pair : totals) {
        const double chance = expected_score(strengths, pair.a, pair.b);
        const double weight = pair.matches * chance * (1 - chance);
        information(pair.a, pair.a) += weight;
        information(pair.b, pair.b) += weight;
        information(pair.a, pair.b) -= weight;
        information(pair.b, pair.a) -= weight;
    }
    ublas::lu_factorize(information);  // positive definite, so it needs no pivoting
    ublas::lu_substitute(std::as_const(information), columns);
}

// By Newton's method, with steps short enough never to overshoot far.
Strengths likeliest_strengths(std::span<const PairTotal> totals, std::size_t players) {
    constexpr int most_steps = 200;
    Strengths strengths(players);
    for (int count = 0; count < most_steps; ++count) {
        PlayerMatrix step(players, 1, 0);
        for (const PairTotal& pair : totals) {
            const double surplus =
                pair.score - pair.matches * expected_score(strengths, pair.a, pair.b);
            step(pair.a, 0) += surplus;
            step(pair.b, 0) -= surplus;
        }
        divide_by_information(totals, strengths, step);
        double longest = 0;
        for (const double change : step.data()) longest = std::max(longest, std::abs(change));
        for (std::size_t i = 0; i < players; ++i)
            strengths[i] += step(i, 0) / std::max(1.0, longest);
        if (longest < 1e-10) break;
    }
    return strengths;
}

// The sandwich estimate: each seed moves the player's strength by its matches' surprises, weighted
// by their pull on that strength, and the variance is the sum of the squares of those moves.
double strength_variance(std::span<const Encounter> encounters, std::span<const PairTotal> totals,
                         const Strengths& strengths, std::size_t player, std::size_t rated) {
    PlayerMatrix pull(strengths.size(), 1, 0);
    for (std::size_t i = 0; i < rated; ++i) pull(i, 0) = -1 / static_cast<double>(rated);
    pull(player, 0) += 1;
    divide_by_information(totals, strengths, pull);

    std::vector<double> moves(encounters.front().scores.size());
    for (const Encounter& encounter : encounters) {
        const auto [a, b] = encounter.players;
        const double chance = expected_score(strengths, a, b);
        for (std::size_t seed = 0; seed < moves.size(); ++seed)
            moves[seed] += (encounter.scores[seed] - chance) * (pull(a, 0) - pull(b, 0));
    }
    double variance = std::inner_product(moves.begin(), moves.end(), moves.begin(), 0.0);
    for (const PairTotal& pair : totals) {
        const double chance = expected_score(strengths, pair.a, pair.b);
        const double weight = pull(pair.a, 0) - pull(pair.b, 0);
        variance += added_wins * weight * weight * (chance * chance + (1 - chance) * (1 - chance));
    }
    return variance;
}

}  // namespace

std::vector<Estimate> fit_ratings(std::span<const Encounter> encounters, std::size_t players,
                                  std::size_t rated) {
    const std::vector<PairTotal> totals = pair_totals(encounters);
    const Strengths strengths = likeliest_strengths(totals, players);
    const auto of_rated = std::span(strengths).first(rated);
    const double mean =
        std::accumulate(of_rated.begin(), of_rated.end(), 0.0) / static_cast<double>(rated);
    const auto seeds = static_cast<double>(encounters.front().scores.size());
    const double errors = critical_t(std::max(1.0, seeds - 1));

    std::vector<Estimate> ratings;
    ratings.reserve(players);
    for (std::size_t player = 0; player < players; ++player) {
        const double rating = mean_rating + points_per_strength * (strengths[player] - mean);
        const double margin =
            errors * points_per_strength *
            std::sqrt(strength_variance(encounters, totals, strengths, player, rated));
        ratings.push_back({rating, rating - margin, rating + margin});
    }
    return ratings;
}

}  // namespace ringfall::lab
