#include "lab/studies/compare_json.hpp"

#include "lab/metrics/summary_json.hpp"

namespace ringfall::lab {

Json comparison_json(const Comparison& comparison) {
    Json metrics = Json::object();
    Json unknown = Json::array();
    for (const Change& change : comparison.changes) {
        const Difference& difference = change.difference;
        if (!difference.delta.value) {
            unknown.push_back(change.name);
            continue;
        }
        metrics[change.name] = {{"a", figure_json(difference.a)},
                                {"b", figure_json(difference.b)},
                                {"delta", figure_json(difference.delta.value)},
                                {"low", figure_json(difference.delta.low)},
                                {"high", figure_json(difference.delta.high)},
                                {"p", figure_json(change.adjusted_p)},
                                {"significant", change.significant}};
    }
    return {{"paired", comparison.paired},
            {"matches", {{"a", comparison.matches_a}, {"b", comparison.matches_b}}},
            {"shared", comparison.shared_seeds},
            {"significant", std::ranges::count_if(comparison.changes, &Change::significant)},
            {"alive_gap", figure_json(comparison.alive_gap)},
            {"metrics", metrics},
            {"unknown", unknown},
            {"changed", comparison.changed.count},
            {"changed_seeds", seeds_json(comparison.changed)}};
}

}  // namespace ringfall::lab
