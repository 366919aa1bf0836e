#include "lab/studies/sweep.hpp"

#include <fmt/ranges.h>

#include "io/output_file.hpp"
#include "io/text.hpp"
#include "lab/metrics/csv.hpp"
#include "lab/metrics/expect.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/run/variations.hpp"
#include "lab/studies/compare.hpp"
#include "play/populations.hpp"

namespace ringfall::lab {
namespace {

std::vector<std::string> assignments_of(const Sweep& sweep, const SweepPoint& point) {
    std::vector<std::string> assignments;
    assignments.reserve(sweep.axes.size());
    for (std::size_t i = 0; i < sweep.axes.size(); ++i)
        assignments.push_back(sweep.axes[i].path + "=" + point.values[i]);
    return assignments;
}

Estimate estimate_at(const Summary& summary, const Json& report, std::string_view path) {
    if (const Metric* metric = summary.find(path)) return metric->mean.estimate();
    const Json& figure = figure_at(report, path);
    if (!figure.is_number() && !figure.is_null()) fail("--metric {}: it is not a number", path);
    return {figure.is_null() ? Figure() : figure.get<double>()};
}

// The number of points that each population plays; 0 if there are none to compare.
std::size_t points_per_population(const Sweep& sweep) {
    const Axis& last = sweep.axes.back();
    const std::size_t points = sweep.points.size() / last.values.size();
    return last.path == population_key && last.values.size() > 1 && points > 1 ? points : 0;
}

// From the first point of a population to another, paired by seed. A figure that `compare` does not
// list has no interval.
std::vector<Estimate> changes_from_first(const Sweep& sweep, const SweepPoint& first,
                                         const SweepPoint& point, const Comparison& comparison) {
    std::vector<Estimate> changes(sweep.figures.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const auto listed = std::ranges::find_if(comparison.changes, [&](const Change& change) {
            return change.name == sweep.figures[i] || change.name + ".mean" == sweep.figures[i];
        });
        if (listed != comparison.changes.end()) {
            changes[i] = listed->difference.delta;
        } else if (first.figures[i].value && point.figures[i].value) {
            changes[i] = {*point.figures[i].value - *first.figures[i].value};
        }
    }
    return changes;
}

Agreement blank_agreement(const Sweep& sweep) {
    Agreement agreement{sweep.axes.back().values};
    for (std::size_t point = 1; point < points_per_population(sweep); ++point) {
        const std::vector<std::string>& values = sweep.points[point].values;
        for (std::size_t i = 0; i < sweep.figures.size(); ++i) {
            agreement.findings.push_back(
                {.figure = sweep.figures[i],
                 .measure = sweep.measures[i],
                 .where = joined(std::span(values).first(values.size() - 1))});
        }
    }
    return agreement;
}

void play_point(const Sweep& sweep, SweepPoint& point, Variations& scenario, const Workers& workers,
                const Sink& each) {
    const std::vector<std::string> assignments = assignments_of(sweep, point);
    std::optional<std::filesystem::path> store;
    if (sweep.store_folder) {
        store = *sweep.store_folder / store_name(fmt::to_string(fmt::join(assignments, ",")));
        point.store = store->string();
    }
    const Summary summary =
        scenario.play(assignments, sweep.seeds, workers, sweep.options, each, store);
    const Json report = summary_json(summary);
    point.digest = summary.digest;
    for (const std::string& path : sweep.figures) {
        point.figures.push_back(estimate_at(summary, report, path));
        const Metric* metric = metric_at(summary, path);
        point.matches.push_back(metric == nullptr ? summary.matches : metric->mean.matches());
    }
}

void play_population(Sweep& sweep, std::span<SweepPoint> points, Variations& scenario,
                     const Workers& workers) {
    Sample first(sweep.options, sweep.figures);
    play_point(sweep, points[0], scenario, workers,
               [&](const MatchRecord& match) { first.add(match); });
    if (points.data() != sweep.points.data() && points[0].digest == sweep.points[0].digest)
        warn_of_same_matches(points[0].values.back(), sweep.points[0].values.back());
    auto finding = sweep.agreement->findings.begin();
    for (SweepPoint& point : points.subspan(1)) {
        Sample sample(sweep.options, sweep.figures);
        play_point(sweep, point, scenario, workers,
                   [&](const MatchRecord& match) { sample.add(match); });
        for (const Estimate& change :
             changes_from_first(sweep, points[0], point, compare(first, sample)))
            finding++->changes.push_back(change);
    }
}

// The columns that compare a point with the first of its population.
std::string agreement_cells(const Sweep& sweep, std::size_t index) {
    const std::size_t stride = points_per_population(sweep);
    std::string text;
    for (std::size_t i = 0; i < sweep.figures.size(); ++i) {
        if (index % stride == 0) {
            text += ",,,,";
            continue;
        }
        const Finding& finding =
            sweep.agreement->findings[(index % stride - 1) * sweep.figures.size() + i];
        const auto& [value, low, high] = finding.changes[index / stride];
        text += fmt::format(",{},{},{},{}", csv_number(value), csv_number(low), csv_number(high),
                            name_of(finding.verdict()));
    }
    return text;
}

}  // namespace

void run_sweep(Sweep& sweep, Variations& scenario, const Workers& workers) {
    sweep.points.resize(grid_size(sweep.axes));
    for (std::size_t index = 0; index < sweep.points.size(); ++index) {
        std::size_t rest = index;
        for (const Axis& axis : sweep.axes) {
            sweep.points[index].values.push_back(axis.values[rest % axis.values.size()]);
            rest /= axis.values.size();
        }
        scenario.build(assignments_of(sweep, sweep.points[index]));
    }
    const Summary blank = scenario.blank(assignments_of(sweep, sweep.points[0]), sweep.options);
    for (const std::string& path : sweep.figures) {
        estimate_at(blank, summary_json(blank), path);
        sweep.measures.push_back(measure_at(blank, path));
    }
    if (sweep.store_folder) make_folder(*sweep.store_folder);
    const std::size_t stride = points_per_population(sweep);
    if (stride == 0) {
        for (SweepPoint& point : sweep.points) play_point(sweep, point, scenario, workers, {});
        return;
    }
    sweep.agreement = blank_agreement(sweep);
    for (std::size_t first = 0; first < sweep.points.size(); first += stride)
        play_population(sweep, std::span(sweep.points).subspan(first, stride), scenario, workers);
}

Json sweep_json(const Sweep& sweep) {
    Json points = Json::array();
    for (const SweepPoint& point : sweep.points) {
        Json json{{"set", Json::object()}, {"digest", to_hex(point.digest)}};
        for (std::size_t i = 0; i < sweep.axes.size(); ++i) {
            const Json value = try_parse_json(point.values[i]);
            json["set"][sweep.axes[i].path] = value.is_discarded() ? Json(point.values[i]) : value;
        }
        for (std::size_t i = 0; i < sweep.figures.size(); ++i) {
            const auto [value, low, high] = point.figures[i];
            json["metrics"][sweep.figures[i]] = {{"value", figure_json(value)},
                                                 {"low", figure_json(low)},
                                                 {"high", figure_json(high)}};
        }
        if (sweep.store_folder) json["store"] = point.store;
        points.push_back(json);
    }
    Json result{{"seeds", to_text(sweep.seeds)}, {"points", points}};
    if (sweep.agreement) result["agreement"] = agreement_json(*sweep.agreement);
    return result;
}

std::string sweep_csv(const Sweep& sweep) {
    std::string text;
    for (const Axis& axis : sweep.axes) text += csv_text(axis.path) + ",";
    for (const std::string& name : sweep.figures) {
        for (const char* suffix : {"", ".low", ".high"}) text += csv_text(name + suffix) + ",";
    }
    text += sweep.store_folder ? "digest,store" : "digest";
    for (std::size_t i = 0; sweep.agreement && i < sweep.figures.size(); ++i) {
        for (const char* suffix : {".delta", ".delta_low", ".delta_high", ".verdict"})
            text += "," + csv_text(sweep.figures[i] + suffix);
    }
    text += "\r\n";
    for (const SweepPoint& point : sweep.points) {
        for (const std::string& value : point.values)
            text += (parse_figure(value) ? value : csv_text(value)) + ",";
        for (const auto& [value, low, high] : point.figures)
            text += fmt::format("{},{},{},", csv_number(value), csv_number(low), csv_number(high));
        text += to_hex(point.digest);
        if (sweep.store_folder) text += "," + csv_text(point.store);
        if (sweep.agreement) text += agreement_cells(sweep, &point - sweep.points.data());
        text += "\r\n";
    }
    return text;
}

}  // namespace ringfall::lab
