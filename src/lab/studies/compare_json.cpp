#include "lab/studies/compare_json.hpp"

#include <fmt/format.h>

#include "lab/metrics/csv.hpp"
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
            {"left_out", {{"a", comparison.left_out_a}, {"b", comparison.left_out_b}}},
            {"shared", comparison.shared_seeds},
            {"significant", std::ranges::count_if(comparison.changes, &Change::significant)},
            {"alive_gap", figure_json(comparison.alive_gap)},
            {"metrics", metrics},
            {"unknown", unknown},
            {"changed", comparison.changed.count},
            {"changed_seeds", seeds_json(comparison.changed)}};
}

std::string comparison_csv(const Comparison& comparison) {
    std::string text = fmt::format("{}\r\n", change_columns);
    for (const Change& change : comparison.changes) text += change_cells(change) + "\r\n";
    return text;
}

std::string change_cells(const Change& change) {
    const Difference& found = change.difference;
    std::string text = csv_text(change.name);
    for (const Figure figure : {found.a, found.b, found.delta.value, found.delta.low,
                                found.delta.high, change.adjusted_p})
        text += "," + csv_number(figure);
    return text + fmt::format(",{}", change.significant);
}

}  // namespace ringfall::lab
