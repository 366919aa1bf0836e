#include "lab/metrics/figure_path.hpp"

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

const Metric* metric_at(const Summary& summary, std::string_view path) {
    const Metric* metric = summary.find(path);
    if (metric != nullptr || path.ends_with(".matches")) return metric;
    return summary.find(path.substr(0, path.rfind('.')));
}

Measure measure_at(const Summary& summary, std::string_view path) {
    const Metric* metric = metric_at(summary, path);
    if (metric != nullptr) return metric->measure;
    if (path.find(".ideal_time_to_kill.") != std::string_view::npos) return Measure::seconds;
    const bool is_share =
        path.ends_with(".rate") || path.find("alive_curve.alive.") != std::string_view::npos;
    return is_share ? Measure::share : Measure::count;
}

}  // namespace ringfall::lab
