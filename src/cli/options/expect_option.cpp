#include "cli/options/expect_option.hpp"

#include "cli/output.hpp"

namespace ringfall::cli {

void ExpectOption::declare(Arguments& arguments) {
    arguments.option("--expect", texts_,
                     "Exit 1 unless a figure of the JSON result meets a condition such as 'FIGURE "
                     "in A..B' or 'FIGURE < A'; repeatable");
}

void ExpectOption::prepare(const Json& blank) {
    for (const std::string& text : texts_) {
        expectations_.push_back(lab::parse_expectation(text));
        lab::figure_at(blank, expectations_.back().path);
    }
}

std::vector<std::string> ExpectOption::paths() const {
    std::vector<std::string> paths;
    paths.reserve(expectations_.size());
    for (const lab::Expectation& expectation : expectations_) paths.push_back(expectation.path);
    return paths;
}

Exit ExpectOption::conclude(Json result, bool json) const {
    Json verdicts = Json::array();
    bool all_hold = true;
    // Of no match at all, a count such as "missing == 0" proves nothing.
    const bool empty = result.contains("matches") && result["matches"] == 0;
    if (!json && !expectations_.empty()) say("");
    for (const lab::Expectation& expectation : expectations_) {
        const Json& found = lab::figure_at(result, expectation.path);
        const bool ok = lab::holds(expectation, found) && (!empty || expectation.path == "matches");
        all_hold = all_hold && ok;
        verdicts.push_back({{"expect", expectation.text}, {"found", found}, {"ok", ok}});
        if (json) continue;
        say("{:<8}{} (found: {})", ok ? "ok" : "FAILED", expectation.text,
            empty             ? "no match"
            : found.is_null() ? "unknown"
                              : to_line(found));
    }
    if (!verdicts.empty()) result["expectations"] = verdicts;
    if (json) print_json(result);
    return all_hold ? Exit::success : Exit::difference;
}

}  // namespace ringfall::cli
