#include "lab/metrics/expect.hpp"

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "engine/state/ids.hpp"
#include "io/text.hpp"

namespace ringfall::lab {
namespace {

// Keys may hold dots, as "death_causes.zone" does in a comparison, so a path is not simply split.
std::optional<std::string> key_starting(const Json& parent, std::string_view path) {
    std::optional<std::string> longest;
    if (!parent.is_structured()) return longest;
    for (const auto& item : parent.items()) {
        const std::string& key = item.key();
        if (path != key && !path.starts_with(key + ".")) continue;
        if (!longest || key.size() > longest->size()) longest = key;
    }
    return longest;
}

[[noreturn]] void fail_on_path(std::string_view path, std::string_view rest, const Json& parent) {
    std::vector<std::string> keys;
    if (parent.is_object()) {
        for (const auto& item : parent.items()) keys.push_back(item.key());
    }
    const std::string_view word = rest.substr(0, rest.find('.'));

    std::string allowed = joined(keys);
    if (parent.is_array()) allowed = fmt::format("an index below {}", parent.size());
    fail("{}: the result has no \"{}\"{}; allowed there: {}", path, word, did_you_mean(word, keys),
         allowed.empty() ? "nothing further" : allowed);
}

// Results leave out the causes that their source does not record, and comparisons list apart the
// metrics that a side lacks.
bool is_left_out(const Json& result, std::string_view path) {
    for (const std::string_view cause : cause_names) {
        if (path == fmt::format("death_causes.{}", cause)) return true;
    }
    if (path.starts_with("metrics.")) path.remove_prefix(path.find('.') + 1);
    return std::ranges::any_of(result.value("unknown", Json::array()), [&](const Json& name) {
        return path.starts_with(name.get<std::string>() + ".");
    });
}

}  // namespace

const Json& figure_at(const Json& result, std::string_view path) {
    static const Json unknown;
    const Json* at = &result;
    if (result.contains("metrics") && !key_starting(result, path)) at = &result["metrics"];
    for (std::string_view rest = path; !rest.empty() && !at->is_null();) {
        const std::optional<std::string> key = key_starting(*at, rest);
        if (!key && is_left_out(result, path)) return unknown;
        if (!key) fail_on_path(path, rest, *at);
        at = at->is_array() ? &(*at)[*parse_unsigned(*key)] : &(*at)[*key];
        rest.remove_prefix(std::min(rest.size(), key->size() + 1));
    }
    if (at->is_structured()) {
        const std::string example = at->is_object() && !at->empty() ? at->begin().key() : "0";
        fail("{0}: found several figures; allowed: one, such as {0}.{1}", path, example);
    }
    return *at;
}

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
