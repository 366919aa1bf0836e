#pragma once

#include "io/json.hpp"
#include "lab/metrics/statistics.hpp"

// Whether several populations of bots give the same answer to a question.

namespace ringfall::lab {

// Of several verdicts, the one that is listed last stands for all.
enum class Verdict {
    no_change,  // every interval holds zero
    unsure,     // some see a change, and the others do not rule it out
    agree,      // all see a change in the same direction
    disagree,   // one sees a change, and another rules that change out
};
inline constexpr std::array<std::string_view, 4> verdict_names{"no change", "unsure", "agree",
                                                               "disagree"};

// How one figure changes under each population.
struct Finding {
    std::string figure;
    Measure measure = Measure::count;
    std::vector<Estimate> changes;
    std::string where;  // in a sweep, the point that is compared with the first

    Verdict verdict() const;
    bool sizes_differ() const;  // two of the intervals do not overlap
};

struct Agreement {
    std::vector<std::string> populations;
    std::vector<Finding> findings;

    Verdict verdict() const;
};

// 1 or -1 where the interval lies on one side of zero, and otherwise 0.
int direction_of(const Estimate& change);

std::string_view name_of(Verdict verdict);
Json agreement_json(const Agreement& agreement);

}  // namespace ringfall::lab
