#include "lab/metrics/statistics.hpp"

#include <numbers>

#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

std::vector<Part> each_once(const std::vector<double>& values) {
    std::vector<Part> parts;
    parts.reserve(values.size());
    for (const double value : values) parts.push_back({value, 1});
    return parts;
}

}  // namespace

TEST_CASE("Student's t agrees with its closed forms and the tables") {
    for (const double t : {0.0, 0.3, 1.0, 2.5, 40.0}) {
        CHECK(two_sided_p(t, 1) == near(1 - 2 * std::atan(t) / std::numbers::pi, 1e-10));
        CHECK(two_sided_p(t, 2) == near(1 - t / std::sqrt(2 + t * t), 1e-10));
        CHECK(two_sided_p(t, 1e6) == near(std::erfc(t / std::numbers::sqrt2), 1e-5));
    }
    CHECK(critical_t(1) == near(12.706, 0.001));
    CHECK(critical_t(9) == near(2.262, 0.001));
    CHECK(critical_t(120) == near(1.980, 0.001));
}

TEST_CASE("differences reproduce the textbook tests of Student's sleep data") {
    const auto a = each_once({0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0});
    const auto b = each_once({1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4});
    const Difference paired = difference(a, b, true);
    CHECK(*paired.delta.value == near(1.58, 1e-9));
    CHECK(*paired.delta.low == near(0.7001142, 1e-6));
    CHECK(*paired.p == near(0.002833, 1e-6));
    const Difference welch = difference(a, b, false);
    CHECK(*welch.delta.high == near(3.3654832, 1e-6));
    CHECK(*welch.p == near(0.07939, 1e-5));
}

TEST_CASE("differences without scatter or without data claim no more than they know") {
    const auto a = each_once({1, 5, 9});
    CHECK(!difference(a, a, true).p);
    CHECK(difference(a, a, true).delta.high == 0.0);
    CHECK(difference(a, each_once({3, 7, 11}), true).p == 0.25);
    CHECK(!difference(a, each_once({4}), false).delta.low);
    CHECK(!difference(a, std::vector<Part>(3), true).delta.value);
}

TEST_CASE("the interval of a pooled mean covers the truth although kills come in clusters") {
    Random random{1};
    int covered = 0;
    for (int batch = 0; batch < 1000; ++batch) {
        Mean mean;
        for (int match = 0; match < 60; ++match) {
            const double kills = random.between(1, 40);
            mean.add({kills * random.between(0, 100), kills});  // all of a match's are alike
        }
        const Estimate estimate = mean.estimate();
        if (*estimate.low <= 50 && 50 <= *estimate.high) ++covered;
    }
    CHECK(covered == near(950, 21));
}

TEST_CASE("quantiles interpolate between ranks") {
    Distribution values;
    for (const double value : {40, 10, 20, 20, 100}) values.add(value);
    CHECK(values.quantile(0) == 10);
    CHECK(values.quantile(0.1) == near(14, 1e-9));
    CHECK(values.quantile(0.5) == 20);
    CHECK(values.quantile(0.9) == near(76, 1e-9));
    CHECK(values.quantile(1) == 100);
}

TEST_CASE("Holm's adjustment steps down and never falls") {
    const std::vector<double> adjusted = holm_adjusted(std::vector{0.01, 0.04, 0.03, 0.005});
    const std::vector expected{0.03, 0.06, 0.06, 0.02};
    for (std::size_t i = 0; i < expected.size(); ++i)
        CHECK(adjusted[i] == near(expected[i], 1e-12));
}

TEST_CASE("a share of one trial a match has Wilson's interval, at 0% and 100% too") {
    // The examples of Newcombe (1998) for the score method with continuity correction.
    const auto [won, played, low, high] =
        GENERATE(table<int, int, double, double>({{81, 263, 0.2535, 0.3682},
                                                  {15, 148, 0.0598, 0.1644},
                                                  {0, 20, 0, 0.2005},
                                                  {1, 29, 0.0018, 0.1963},
                                                  {20, 20, 0.7995, 1}}));
    for (const double team_size : {1, 4}) {
        Mean share(Measure::share);
        for (int match = 0; match < played; ++match)
            share.add({match < won ? team_size : 0, team_size});
        CHECK(*share.estimate().low == near(low, 0.00005));
        CHECK(*share.estimate().high == near(high, 0.00005));
    }
}

TEST_CASE("the interval of a rare share holds the truth about 95 times in 100") {
    Random random = Random::stream(1, "shares", 0);
    for (const int in_a_thousand : {2, 20, 300, 995}) {
        int held = 0;
        for (int batch = 0; batch < 400; ++batch) {
            Mean share(Measure::share);
            for (int match = 0; match < 30; ++match) {
                Part part;
                for (auto trials = random.below(9); trials >= 0; --trials)
                    part.add(random.below(1000) < in_a_thousand ? 1 : 0);
                share.add(part);
            }
            const Estimate found = share.estimate();
            if (found.low <= in_a_thousand / 1000.0 && found.high >= in_a_thousand / 1000.0) ++held;
        }
        CAPTURE(in_a_thousand);
        CHECK(held >= 368);
    }
}

TEST_CASE("a side whose few matches happen to agree fools the t test and not the score test") {
    const std::vector<Part> few(4, {0, 1});
    std::vector<Part> many(100, {0, 1});
    std::fill_n(many.begin(), 30, Part{1, 1});
    CHECK(*difference(few, many, false).p < 1e-8);
    // The N - 1 chi-squared test of the table 0, 4, 30, 70.
    const double chi_squared = 103.0 * (4 * 30) * (4 * 30) / (4 * 100 * 30 * 74);
    CHECK(exchange_p(few, many, false) == near(std::erfc(std::sqrt(chi_squared / 2)), 1e-9));
}

TEST_CASE("a shift of the median is found, and an outlier is not taken for one") {
    std::vector<std::array<double, 3>> values;
    values.reserve(60);
    for (int match = 0; match < 60; ++match)
        values.push_back({match % 10 + 0.0, match % 7 + 1.0, match % 9 + 0.5});
    const auto changed = [&](auto change) {
        auto other = values;
        for (auto& match : other) std::ranges::for_each(match, change);
        return quantile_difference({values.begin(), values.end()}, {other.begin(), other.end()},
                                   0.5, false);
    };
    const Difference shifted = changed([](double& value) { value += 3; });
    CHECK(shifted.delta.value == 3);
    CHECK(shifted.delta.low > 1.0);
    CHECK(shifted.delta.high < 5.0);
    CHECK(shifted.p < 1e-6);
    CHECK(changed([](double& value) { value = value > 8 ? 1000 : value; }).delta.value == 0);
}
