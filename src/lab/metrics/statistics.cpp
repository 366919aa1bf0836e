#include "lab/metrics/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

#include "core/sort.hpp"

namespace ringfall::lab {
namespace {

namespace policies = boost::math::policies;

// Absurd input gives NaN, as in all other arithmetic here. Working without long double and
// without exceptions also shortens the compile, and a policy in its normal form is compiled once.
using Policy = policies::normalise<
    policies::policy<>, policies::promote_float<false>, policies::promote_double<false>,
    policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
    policies::overflow_error<policies::ignore_error>,
    policies::rounding_error<policies::ignore_error>,
    policies::evaluation_error<policies::ignore_error>>::type;
using StudentsT = boost::math::students_t_distribution<double, Policy>;

// The normal deviate beyond which 5% lie, on both sides together.
constexpr double critical_z = 1.959963984540054;

// With the correction for continuity, without which one rare event would seem to prove too much.
Estimate wilson_interval(double share, double trials) {
    const double prior = critical_z * critical_z / trials;
    const auto end = [&](double side) {
        const double moved = share + side / (2 * trials);
        if (moved <= 0 || moved >= 1) return std::clamp(moved, 0.0, 1.0);
        const double margin = std::sqrt(prior * (moved * (1 - moved) + prior / 4));
        return (moved + prior / 2 + side * margin) / (1 + prior);
    };
    return {share, end(-1), end(1)};
}

Distribution distribution_of(const ValuesByMatch& matches) {
    Distribution all;
    for (const std::span<const double> values : matches) {
        for (const double value : values) all.add(value);
    }
    return all;
}

// A value at the limit counts as half, since whole ticks make many ties.
std::vector<Part> shares_below(const ValuesByMatch& matches, double limit) {
    std::vector<Part> parts(matches.size());
    for (std::size_t i = 0; i < matches.size(); ++i) {
        for (const double value : matches[i])
            parts[i].add(value < limit ? 1 : value > limit ? 0 : 0.5);
    }
    return parts;
}

std::int64_t matches_with_values(const ValuesByMatch& matches) {
    return std::ranges::count_if(matches, [](auto values) { return !values.empty(); });
}

Estimate quantile_estimate(const ValuesByMatch& matches, const Distribution& all, double share) {
    const double value = all.quantile(share);
    const Mean below = mean_of(shares_below(matches, value));
    if (below.matches() < 2) return {value};
    const double variance = std::max(below.variance(), share * (1 - share) / below.sum().count);
    const double margin =
        critical_t(static_cast<double>(below.matches() - 1)) * std::sqrt(variance);
    return {value, all.quantile(std::max(share - margin, 0.0)),
            all.quantile(std::min(share + margin, 1.0))};
}

struct Uncertainty {
    double variance = 0;
    double degrees_of_freedom = 0;
};

Uncertainty welch_uncertainty(const Mean& a, const Mean& b) {
    const double variance = a.variance() + b.variance();
    const auto weight = [](const Mean& mean) {
        return mean.variance() * mean.variance() / static_cast<double>(mean.matches() - 1);
    };
    return {variance, variance * variance / (weight(a) + weight(b))};
}

// From how far each seed pulls the difference; with counts of 1 this is the paired t test.
Uncertainty paired_uncertainty(std::span<const Part> a, std::span<const Part> b, const Mean& mean_a,
                               const Mean& mean_b) {
    const auto pull = [](Part part, const Mean& mean) {
        return (part.total - *mean.value() * part.count) / mean.sum().count;
    };
    double squares = 0;
    double pairs = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (a[i].count == 0 && b[i].count == 0) continue;
        squares += std::pow(pull(b[i], mean_b) - pull(a[i], mean_a), 2);
        pairs += 1;
    }
    return {squares * pairs / (pairs - 1), pairs - 1};
}

}  // namespace

void Mean::add(Part part) {
    if (part.count == 0) return;
    const auto matches = static_cast<double>(++matches_);
    if (part.total > 0) ++matches_above_zero_;
    sum_ = {sum_.total + part.total, sum_.count + part.count};
    const Part before{part.total - average_.total, part.count - average_.count};
    average_.total += before.total / matches;
    average_.count += before.count / matches;
    total_squares_ += before.total * (part.total - average_.total);
    count_squares_ += before.count * (part.count - average_.count);
    products_ += before.total * (part.count - average_.count);
}

Figure Mean::value() const {
    return matches_ == 0 ? Figure() : sum_.total / sum_.count;
}

double Mean::variance() const {
    const double ratio = *value();
    const double squares = total_squares_ - 2 * ratio * products_ + ratio * ratio * count_squares_;
    const auto matches = static_cast<double>(matches_);
    return std::max(squares, 0.0) * matches / (matches - 1) / (sum_.count * sum_.count);
}

// How many independent yes-or-no trials would be as certain, after Korn and Graubard. It is never
// fewer than if everything within a match went the same way, which is all that can be said at 0%
// and 100%.
double Mean::effective_trials() const {
    const auto matches = static_cast<double>(matches_);
    const double share = *value();
    const double fewest =
        sum_.count * sum_.count / (count_squares_ + matches * average_.count * average_.count);
    if (share == 0 || share == 1) return fewest;
    if (variance() < 1e-18) return std::max(fewest, sum_.count);
    const double trials = share * (1 - share) / variance() * matches / (matches - 1);
    return std::max(fewest, trials * std::pow(critical_z / critical_t(matches - 1), 2));
}

Estimate Mean::estimate() const {
    if (matches_ < 2) return {value()};
    if (is_share_ && value() >= 0.0 && value() <= 1.0)
        return wilson_interval(*value(), effective_trials());
    const double margin = critical_t(static_cast<double>(matches_ - 1)) * std::sqrt(variance());
    return {value(), *value() - margin, *value() + margin};
}

Mean mean_of(std::span<const Part> parts, Measure measure) {
    Mean mean(measure);
    for (const Part part : parts) mean.add(part);
    return mean;
}

void Distribution::add(double value) {
    ++counts_[value];
    ++size_;
}

void Distribution::merge(const Distribution& other) {
    for (const auto& [value, count] : other.counts_) counts_[value] += count;
    size_ += other.size_;
}

double Distribution::at_rank(std::int64_t rank) const {
    for (const auto& [value, count] : counts_) {
        rank -= count;
        if (rank < 0) return value;
    }
    return counts_.rbegin()->first;
}

double Distribution::quantile(double share) const {
    const double rank = share * static_cast<double>(size_ - 1);
    const auto below = static_cast<std::int64_t>(rank);
    return std::lerp(at_rank(below), at_rank(below + 1), rank - std::floor(rank));
}

double two_sided_p(double t, double degrees_of_freedom) {
    return 2 * cdf(StudentsT(degrees_of_freedom), -std::abs(t));
}

double critical_t(double degrees_of_freedom) {
    // A report asks for the same few values thousands of times, and each takes a search.
    thread_local std::pair<double, double> last{NAN, NAN};
    if (degrees_of_freedom != last.first)
        last = {degrees_of_freedom, quantile(StudentsT(degrees_of_freedom), 0.975)};
    return last.second;
}

std::vector<double> holm_adjusted(std::span<const double> p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    sort_by(order, [&](std::size_t i) { return p_values[i]; });
    std::vector<double> adjusted(order.size());
    double highest = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const auto left = static_cast<double>(order.size() - rank);
        highest = std::max(highest, left * p_values[order[rank]]);
        adjusted[order[rank]] = std::min(highest, 1.0);
    }
    return adjusted;
}

Difference difference(std::span<const Part> a, std::span<const Part> b, bool paired) {
    const Mean mean_a = mean_of(a);
    const Mean mean_b = mean_of(b);
    Difference result{.a = mean_a.value(),
                      .b = mean_b.value(),
                      .matches_a = mean_a.matches(),
                      .matches_b = mean_b.matches()};
    if (!result.a || !result.b) return result;
    const double delta = *result.b - *result.a;
    result.delta.value = delta;
    const std::int64_t fewer = std::min(mean_a.matches(), mean_b.matches());
    if (fewer < 2) return result;

    const auto [variance, degrees_of_freedom] =
        paired ? paired_uncertainty(a, b, mean_a, mean_b) : welch_uncertainty(mean_a, mean_b);
    const double error = std::sqrt(variance);
    const double rounding = 1e-11 * (std::abs(*result.a) + std::abs(*result.b));
    if (error <= rounding) {
        // Without any scatter there is no t, only the chance that all signs agree by luck.
        result.delta = {delta, delta, delta};
        if (std::abs(delta) > rounding) result.p = std::pow(0.5, static_cast<double>(fewer - 1));
        return result;
    }
    const double margin = critical_t(degrees_of_freedom) * error;
    result.delta = {delta, delta - margin, delta + margin};
    result.p = two_sided_p(delta / error, degrees_of_freedom);
    return result;
}

double exchange_p(std::span<const Part> a, std::span<const Part> b, bool paired) {
    const Mean mean_a = mean_of(a);
    const Mean mean_b = mean_of(b);
    const double pooled =
        (mean_a.sum().total + mean_b.sum().total) / (mean_a.sum().count + mean_b.sum().count);
    const auto residual = [pooled](Part part) {
        return part.count == 0 ? 0 : part.total - pooled * part.count;
    };
    double variance = 0;  // of the sum of the residuals of `b`
    if (paired) {
        for (std::size_t i = 0; i < a.size(); ++i)
            variance += std::pow((residual(b[i]) - residual(a[i])) / 2, 2);
    } else {
        for (const std::span<const Part> side : {a, b}) {
            for (const Part part : side) variance += std::pow(residual(part), 2);
        }
        const auto in_a = static_cast<double>(mean_a.matches());
        const auto in_b = static_cast<double>(mean_b.matches());
        variance *= in_a * in_b / ((in_a + in_b) * (in_a + in_b - 1));
    }
    if (variance <= 0) return 1;
    return std::erfc(std::abs(residual(mean_b.sum())) / std::sqrt(2 * variance));
}

Estimate difference_of(const Estimate& a, const Estimate& b) {
    if (!a.value || !b.value) return {};
    const double delta = *b.value - *a.value;
    if (!a.low || !b.low) return {delta};
    return {delta, delta - std::hypot(*b.value - *b.low, *a.high - *a.value),
            delta + std::hypot(*b.high - *b.value, *a.value - *a.low)};
}

Difference quantile_difference(const ValuesByMatch& a, const ValuesByMatch& b, double share,
                               bool paired) {
    Distribution all = distribution_of(a);
    const Distribution all_b = distribution_of(b);
    const Estimate of_a = all.size() > 0 ? quantile_estimate(a, all, share) : Estimate{};
    const Estimate of_b = all_b.size() > 0 ? quantile_estimate(b, all_b, share) : Estimate{};
    Difference result{of_a.value, of_b.value, difference_of(of_a, of_b)};
    result.matches_a = matches_with_values(a);
    result.matches_b = matches_with_values(b);
    if (!result.delta.low || result.delta.value == 0.0) return result;

    all.merge(all_b);
    const std::vector<Part> below_a = shares_below(a, all.quantile(share));
    const std::vector<Part> below_b = shares_below(b, all.quantile(share));
    if (const Figure p = difference(below_a, below_b, paired).p)
        result.p = std::max(*p, exchange_p(below_a, below_b, paired));
    return result;
}

}  // namespace ringfall::lab
