#pragma once

#include <span>

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// What one match adds to a mean: one value and a count of 1, or the distances of its kills and
// their number. The count is 0 where the match has nothing to say.
struct Part {
    double total = 0;
    double count = 0;

    void add(double value) {
        total += value;
        count += 1;
    }
};

// With its 95% interval, where there are two matches or more.
struct Estimate {
    Figure value;
    Figure low;
    Figure high;
};

// The sum of totals over the sum of counts. Its error treats matches as independent, and not the
// deaths within one, which are not.
class Mean {
public:
    Mean() = default;

    // A share gets Wilson's interval, which stays within 0 and 1 and has a width at both ends.
    explicit Mean(Measure measure) : is_share_(measure == Measure::share) {}

    void add(Part part);

    std::int64_t matches() const { return matches_; }
    std::int64_t matches_above_zero() const { return matches_above_zero_; }
    Part sum() const { return sum_; }
    Figure value() const;
    double variance() const;  // of value(); needs two matches
    Estimate estimate() const;

private:
    double effective_trials() const;

    bool is_share_ = false;
    std::int64_t matches_ = 0;
    std::int64_t matches_above_zero_ = 0;
    Part sum_;
    Part average_;
    double total_squares_ = 0;  // these three are about the averages
    double count_squares_ = 0;
    double products_ = 0;
};

Mean mean_of(std::span<const Part> parts, Measure measure = Measure::count);

// Counts each distinct value, so it grows with the resolution of its input and not the amount.
class Distribution {
public:
    void add(double value);
    void merge(const Distribution& other);

    std::int64_t size() const { return size_; }
    const std::map<double, std::int64_t>& counts() const { return counts_; }

    // The value of a rank from 0, and a quantile interpolated between ranks. Neither may be empty.
    double at_rank(std::int64_t rank) const;
    double quantile(double share) const;

private:
    std::map<double, std::int64_t> counts_;
    std::int64_t size_ = 0;
};

// Student's t: the chance of a value beyond -t or t, and the t beyond which 5% lie.
double two_sided_p(double t, double degrees_of_freedom);
double critical_t(double degrees_of_freedom);

// Holm's step-down adjustment: rejecting where it is at most 5% keeps the chance of any false
// rejection at 5%, however the tests depend on each other.
std::vector<double> holm_adjusted(std::span<const double> p_values);

// The mean of `b` less that of `a`. If paired, they are the same seeds in the same order.
struct Difference {
    Figure a;
    Figure b;
    Estimate delta;
    Figure p;                    // empty where there is nothing to test
    std::int64_t matches_a = 0;  // that record it
    std::int64_t matches_b = 0;
};
Difference difference(std::span<const Part> a, std::span<const Part> b, bool paired);

// The chance of so large a difference if the matches had been dealt to the sides at random: a
// score test. Unlike a t test, it is not fooled by a side whose few matches happen to agree.
double exchange_p(std::span<const Part> a, std::span<const Part> b, bool paired);

// `b` less `a`, from the intervals of two independent estimates, as in Newcombe's method.
Estimate difference_of(const Estimate& a, const Estimate& b);

// The same as difference() for a quantile of all values, which each side has a list of for each
// match. The test is Mood's, by match, and the interval is made of Woodruff's.
using ValuesByMatch = std::vector<std::span<const double>>;
Difference quantile_difference(const ValuesByMatch& a, const ValuesByMatch& b, double share,
                               bool paired);

}  // namespace ringfall::lab
