#include "lab/studies/targets.hpp"

#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/metrics/expect.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "scenario/document.hpp"

namespace ringfall::lab {
namespace {

constexpr double default_curve_tolerance = 0.05;
constexpr double default_relative_tolerance = 0.05;
constexpr double unknown_residual = 30;  // far off, so that the search turns back

Json load_source(const std::string& source, const SummaryOptions& options) {
    std::error_code unknown;
    const std::size_t mark =
        std::filesystem::exists(source, unknown) ? source.npos : source.rfind('#');
    const std::string file = source.substr(0, mark);
    Json json = is_store(file) ? summary_json(MergedStores({&file, 1}).summarize(options))
                               : parse_file(file, parse_json_text);
    if (mark == std::string::npos) return json;
    const Json* part = find_path(json, source.substr(mark + 1));
    if (part == nullptr) fail("{} has no \"{}\"", file, source.substr(mark + 1));
    return *part;
}

double load_value(const std::string& source, const std::string& path,
                  const SummaryOptions& options) {
    if (const Figure number = parse_figure(source)) return *number;
    const Json json = load_source(source, options);
    // A metric's name alone stands for its mean.
    const Json* mean = find_path(json, path + ".mean");
    const Json& value = mean != nullptr ? *mean : json.is_object() ? figure_at(json, path) : json;
    if (!value.is_number()) fail("{} does not record {}", source, path);
    return value.get<double>();
}

TargetResult assess_curve(const Target& target, const std::vector<double>& curve) {
    TargetResult result{largest_gap(curve, target.goal)};
    // Weighted so that the curve counts like a figure that is off by twice its mean gap.
    const double weight = 2 / std::sqrt(static_cast<double>(target.goal.size())) / target.tolerance;
    for (std::size_t i = 0; i < target.goal.size(); ++i)
        result.residuals.push_back((share_at(curve, i) - target.goal[i]) * weight);
    result.met = *result.found <= target.tolerance;
    return result;
}

}  // namespace

std::vector<double> load_curve(const std::string& source, int step, std::string_view figure) {
    Json json = load_source(source, {.step = step});
    if (json.contains(figure)) json = Json(json[figure]);
    if (json.is_null() && figure == teams_curve_figure)
        fail("{} does not record {}", source, figure);
    if (json.is_null()) {
        fail("{} has no alive curve: it needs the number of starters (import --players)", source);
    }
    if (const Json* second = find_path(json, "time.1"); second != nullptr && *second != step) {
        fail("{}: found a curve in steps of {} s; allowed: that of --step, {} s", source,
             describe(*second), step);
    }
    if (json.contains("alive")) json = Json(json["alive"]);
    const auto is_share = [](const Json& value) {
        return value.is_number() && value >= 0 && value <= 1;
    };
    if (!json.is_array() || json.empty() || !std::ranges::all_of(json, is_share)) {
        fail(
            "{}: found {}; allowed: a results store or a list of shares from 0 to 1 (FILE#KEY.KEY "
            "names one within a document)",
            source, describe(json));
    }
    return json.get<std::vector<double>>();
}

Target parse_target(const std::string& text, const SummaryOptions& options) {
    const std::size_t in = text.find(" in ");
    const std::size_t split = std::min(in, text.find('='));
    const auto refuse = [&text] {
        fail(
            "--target: found \"{}\"; allowed: FIGURE=VALUE, FIGURE=VALUE+-TOLERANCE or FIGURE in "
            "LOW..HIGH, such as duration.p50=1350+-30 or alive_curve=real.db",
            text);
    };
    if (split == std::string::npos) refuse();
    Target target{.path = std::string(trimmed(text.substr(0, split)))};
    if (const std::size_t colon = target.path.find(':'); colon != std::string::npos) {
        target.variant = target.path.substr(0, colon);
        target.path.erase(0, colon + 1);
    }
    if (split == in) {
        const std::optional<Bounds> bounds = parse_bounds(text.substr(in + 4));
        if (!bounds || target.is_curve()) refuse();
        target.goal = {(bounds->low + bounds->high) / 2};
        target.tolerance = (bounds->high - bounds->low) / 2;
    } else {
        const std::size_t plus = text.find("+-", split);
        const std::string source(trimmed(text.substr(split + 1, plus - split - 1)));
        if (source.empty()) refuse();
        target.goal = target.is_curve() ? load_curve(source, options.step, target.path)
                                        : std::vector{load_value(source, target.path, options)};
        target.tolerance = target.is_curve()
                               ? default_curve_tolerance
                               : default_relative_tolerance * std::abs(target.goal[0]);
        if (plus != std::string::npos)
            target.tolerance = parse_figure(text.substr(plus + 2)).value_or(0);
    }
    if (target.tolerance <= 0)
        fail("--target {}: it needs a tolerance above 0, as in +-0.01", text);
    return target;
}

TargetResult assess(const Target& target, const Summary& summary) {
    if (target.is_curve()) {
        const AliveCurve& curve = target.path == curve_figure ? summary.alive : summary.teams_alive;
        return curve.points().empty() ? TargetResult{} : assess_curve(target, curve.means());
    }
    TargetResult result{.residuals = {unknown_residual}};
    if (const Metric* metric = summary.find(target.path)) {
        result.found = metric->mean.value();
    } else {
        const Json report = summary_json(summary);
        const Json& figure = figure_at(report, target.path);
        if (figure.is_number()) result.found = figure.get<double>();
    }
    if (!result.found) return result;
    result.residuals = {(*result.found - target.goal[0]) / target.tolerance};
    result.met = std::abs(result.residuals[0]) <= 1 + 1e-9;
    return result;
}

}  // namespace ringfall::lab
