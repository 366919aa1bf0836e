#include "lab/metrics/expect.hpp"

#include "core/error.hpp"
#include "io/text.hpp"

namespace ringfall::lab {

Expectation parse_expectation(const std::string& text) {
    for (const std::string_view relation : {" in ", "<=", ">=", "==", "!=", "<", ">", "="}) {
        const std::size_t at = text.find(relation);
        if (at == std::string::npos) continue;
        const std::string_view whole = text;
        Expectation expectation{.text = text,
                                .path = std::string(trimmed(whole.substr(0, at))),
                                .relation = std::string(relation == "=" ? "==" : trimmed(relation)),
                                .word = std::string(trimmed(whole.substr(at + relation.size())))};
        const std::string& word = expectation.word;
        const auto bounds =
            parse_bounds(relation == " in " ? word : fmt::format("{0} .. {0}", word));
        const bool equality = expectation.relation == "==" || expectation.relation == "!=";
        if (expectation.path.empty() || word.empty() || (!bounds && !equality)) break;
        if (bounds) expectation.bounds = *bounds;
        return expectation;
    }
    fail(
        "--expect: found \"{}\"; allowed: FIGURE in LOW..HIGH, or FIGURE, one of < <= > >= == != "
        "and a value, such as 'duration.p50 in 1200..1500'",
        text);
}

bool holds(const Expectation& expectation, const Json& found) {
    const std::string& relation = expectation.relation;
    if (found.is_null()) return false;
    if (!found.is_number()) {
        const std::string word = found.is_string() ? found.get<std::string>() : to_line(found);
        return word == expectation.word ? relation == "==" : relation == "!=";
    }
    if (relation != "in" && !parse_figure(expectation.word)) {
        fail("{}: found \"{}\"; allowed: a number", expectation.text, expectation.word);
    }
    const auto value = found.get<double>();
    const auto [low, high] = expectation.bounds;
    if (relation == "<") return value < low;
    if (relation == "<=") return value <= low;
    if (relation == ">") return value > low;
    if (relation == ">=") return value >= low;
    return (value >= low && value <= high) != (relation == "!=");
}

}  // namespace ringfall::lab
