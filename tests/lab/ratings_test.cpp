#include "lab/studies/tournament/ratings.hpp"

#include <cmath>
#include <numbers>

#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

Encounter tally_of(std::size_t a, std::size_t b, std::size_t wins, std::size_t losses) {
    Encounter encounter{{a, b}, std::vector<double>(wins, 1)};
    encounter.scores.resize(wins + losses, 0);
    return encounter;
}

double points_of_odds(double odds) {
    return 400 * std::log10(odds);
}

bool is_close(lab::Figure found, double expected) {
    return std::abs(*found - expected) < 1e-6;
}

}  // namespace

TEST_CASE("ratings of two players are the log odds, with Haldane and Anscombe's interval") {
    for (const auto& [wins, losses] : {std::pair(30, 10), std::pair(40, 0), std::pair(1, 9999)}) {
        CAPTURE(wins, losses);
        const auto ratings = fit_ratings(std::array{tally_of(0, 1, wins, losses)}, 2, 2);
        const double half_gap = points_of_odds((wins + 0.5) / (losses + 0.5)) / 2;
        const double half_error =
            std::sqrt(1 / (wins + 0.5) + 1 / (losses + 0.5)) * 400 / std::numbers::ln10 / 2;
        const double margin = critical_t(wins + losses - 1) * half_error;
        CHECK(is_close(ratings[0].value, 1500 + half_gap));
        CHECK(is_close(ratings[1].value, 1500 - half_gap));
        CHECK(is_close(ratings[0].high, 1500 + half_gap + margin));
        CHECK(is_close(ratings[1].low, 1500 - half_gap - margin));
    }
}

TEST_CASE("ratings against a common opponent differ by the ratio of their odds") {
    const auto ratings =
        fit_ratings(std::array{tally_of(0, 2, 15, 5), tally_of(2, 1, 18, 2)}, 3, 2);
    const double gap = points_of_odds((15.5 / 5.5) / (2.5 / 18.5));
    CHECK(is_close(ratings[0].value, 1500 + gap / 2));
    CHECK(is_close(ratings[1].value, 1500 - gap / 2));
    CHECK(is_close(ratings[2].value, 1500 + gap / 2 - points_of_odds(15.5 / 5.5)));
}

TEST_CASE("ratings of rock, paper and scissors are equal") {
    const std::array circle{tally_of(0, 1, 9, 0), tally_of(1, 2, 9, 0), tally_of(2, 0, 9, 0)};
    const std::vector<Estimate> ratings = fit_ratings(circle, 3, 3);
    REQUIRE(ratings.size() == 3);
    for (const Estimate& rating : ratings) CHECK(is_close(rating.value, 1500));
}

TEST_CASE(
    "ratings' intervals hold the true strengths 95 times in 100, however seeds couple seats") {
    constexpr std::array<double, 3> truth{1650, 1480, 1370};
    constexpr int trials = 400;
    constexpr int seeds = 40;
    enum class Luck { own, of_the_player, of_the_seat };
    std::map<Luck, double> widths;
    for (const Luck luck : {Luck::own, Luck::of_the_player, Luck::of_the_seat}) {
        Random random = Random::stream(1, "ratings");
        const auto draw = [&] { return (random.below(1 << 30) + 0.5) / (1 << 30); };
        int held = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<Encounter> encounters;
            for (const auto& [a, b] : {std::pair(0U, 1U), std::pair(0U, 2U), std::pair(1U, 2U)}) {
                const double chance = 1 / (1 + std::pow(10, (truth[b] - truth[a]) / 400));
                Encounter home{{a, b}};
                Encounter away{{b, a}};
                for (int seed = 0; seed < seeds; ++seed) {
                    const double first = draw();
                    double second = luck == Luck::of_the_player ? first : 1 - first;
                    if (luck == Luck::own) second = draw();
                    home.scores.push_back(first < chance ? 1 : 0);
                    away.scores.push_back(second < chance ? 0 : 1);
                }
                encounters.insert(encounters.end(), {home, away});
            }
            const std::vector<Estimate> ratings = fit_ratings(encounters, 3, 3);
            for (std::size_t i = 0; i < truth.size(); ++i)
                held += *ratings[i].low <= truth[i] && truth[i] <= *ratings[i].high ? 1 : 0;
            widths[luck] += *ratings[1].high - *ratings[1].low;
        }
        CAPTURE(luck, held);
        CHECK(held > 0.93 * 3 * trials);
        CHECK(held < 0.98 * 3 * trials);
    }
    // Swapping the seats cancels their luck, while a match that is only repeated adds nothing.
    CHECK(widths[Luck::of_the_seat] < 0.85 * widths[Luck::own]);
    CHECK(std::abs(widths[Luck::of_the_player] / widths[Luck::own] - std::numbers::sqrt2) < 0.05);
}
