#include "view/report/pacing_charts.hpp"

#include <array>
#include <cctype>

#include <fmt/format.h>

#include "lab/metrics/gauges.hpp"
#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

// "3 of 8 matches", or "8 matches of A and 5 of 8 matches of B".
template <class Count>
std::string matches_of_sides(Summaries summaries, Count count_of) {
    std::string text;
    for (const lab::Summary* side : summaries) {
        if (!text.empty()) text += " and ";
        text += matches_text(count_of(*side), side->matches);
        if (summaries.size() > 1) text += side == summaries[0] ? " of A" : " of B";
    }
    return text;
}

std::string matches_recording(Summaries summaries, std::string_view metric) {
    return matches_of_sides(summaries, [&](const lab::Summary& side) {
        const lab::Metric* found = side.find(metric);
        return found == nullptr ? 0 : found->mean.matches();
    });
}

// Each side's marks in its own colour, or one set for all if they would look the same.
template <class MarksOf>
std::vector<Mark> marks_of_sides(Summaries summaries, MarksOf marks_of) {
    std::vector<Mark> all;
    const auto same = [](const Mark& a, const Mark& b) { return std::abs(a.x - b.x) < 1e-6; };
    if (std::ranges::equal(marks_of(*summaries.front()), marks_of(*summaries.back()), same))
        return marks_of(*summaries.front());
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        for (const Mark& mark : marks_of(*summaries[i])) all.push_back({mark.x, mark.label, i});
    }
    return all;
}

std::vector<Mark> phase_marks(const lab::Summary& summary) {
    std::vector<Mark> marks;
    marks.reserve(summary.phases.size());
    for (const auto& [number, phase] : summary.phases)
        marks.push_back(
            {*phase.announced.value(), fmt::format("{}{}", marks.empty() ? "phase " : "", number)});
    return marks;
}

// `bin_of` gives the left edge of a value's bar.
template <class BinOf>
std::vector<Series> histograms(Summaries summaries, std::string_view metric, double width,
                               BinOf bin_of) {
    std::vector<Series> all;
    for (const lab::Summary* summary : summaries) {
        const lab::Distribution& values = summary->find(metric)->values;
        std::map<double, double> shares;
        for (const auto& [value, count] : values.counts())
            shares[bin_of(value)] +=
                static_cast<double>(count) / static_cast<double>(values.size());
        // Several series share each bin, side by side.
        Series series{series_name(summaries, *summary), Series::Style::bars};
        series.bar_width = width / static_cast<double>(summaries.size());
        const double offset = series.bar_width * static_cast<double>(all.size());
        for (const auto& [left, share] : shares) series.points.push_back({left + offset, {share}});
        all.push_back(std::move(series));
    }
    return all;
}

std::optional<lab::Bounds> range_of(Summaries summaries, std::string_view metric) {
    lab::Bounds range{HUGE_VAL, -HUGE_VAL};
    for (const lab::Summary* summary : summaries) {
        const lab::Distribution& values = summary->find(metric)->values;
        if (values.size() == 0) continue;
        range = {std::min(range.low, values.quantile(0)), std::max(range.high, values.quantile(1))};
    }
    if (range.low > range.high) return std::nullopt;
    return range;
}

// The mode's own figures that every side has.
std::string gauge_cards(Summaries summaries) {
    std::string html;
    for (const auto& entry : summaries[0]->origin.gauges) {
        const std::string& name = entry.first;
        const auto has_it = [&](const lab::Summary* side) {
            return side->origin.gauges.contains(name) && side->find(name)->values.size() > 0;
        };
        if (name.empty() || lab::is_by_bot(name) || !std::ranges::all_of(summaries, has_it))
            continue;
        std::string title = lab::title_of(name);
        title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
        html += histogram_card(summaries, name, title);
    }
    return html;
}

// Most kills are close and a few are far, so the axis is logarithmic.
std::string distance_card(Summaries summaries) {
    constexpr double bins_a_decade = 8;
    constexpr std::array ticks{1, 3, 10, 30, 100, 300, 1000};
    if (!range_of(summaries, "kill_distance")) return {};
    const auto position = [](double distance) {
        return std::log10(std::max(distance, 1.0)) * bins_a_decade;
    };
    Chart chart{.series = histograms(summaries, "kill_distance", 1, [&](double distance) {
                    return std::floor(position(distance));
                })};
    for (const double tick : ticks)
        chart.x_ticks.push_back({position(tick), to_text(tick, summaries[0]->origin.lengths)});
    return card(Width::half, "Kill distance",
                "Share of gun kills. The first bar holds all closer ones. " +
                    basis_note(summaries, "kill_distance"),
                chart_html(chart));
}

std::string causes_card(Summaries summaries) {
    std::vector<BarRow> rows;
    for (const lab::Summary* summary : summaries) {
        for (const lab::Metric* cause : death_causes(*summary)) {
            BarRow row{lab::title_of(lab::cause_in(cause->name))};
            if (std::ranges::count(rows, row.label, &BarRow::label) > 0) continue;
            for (const lab::Summary* side : summaries)
                row.shares.push_back(side->find(cause->name)->mean.estimate());
            rows.push_back(std::move(row));
        }
    }
    if (rows.size() < 2) return {};
    // A source may tell the zone's deaths from others in more matches than it tells all causes.
    const std::string all = matches_recording(summaries, "death_causes.gun");
    const std::string zone = matches_recording(summaries, "death_causes.zone");
    return card(Width::half, "Causes of death",
                fmt::format("Share of deaths, with its 95% interval. From {}{}.", all,
                            zone == all ? "" : "; the zone's share is from " + zone),
                bar_rows_html(rows, series_names(summaries)));
}

}  // namespace

std::string series_name(Summaries summaries, const lab::Summary& summary) {
    if (summaries.size() == 1) return {};
    return (&summary == summaries[0] ? "A: " : "B: ") + summary.origin.name;
}

std::vector<std::string> series_names(Summaries summaries) {
    std::vector<std::string> names;
    for (const lab::Summary* side : summaries) names.push_back(series_name(summaries, *side));
    return names;
}

std::vector<Series> alive_series(Summaries summaries, lab::AliveCurve lab::Summary::* member) {
    std::vector<Series> all;
    for (const lab::Summary* side : summaries) {
        const lab::AliveCurve& curve = side->*member;
        Series& series = all.emplace_back(Series{series_name(summaries, *side)});
        double time = 0;
        for (const lab::AliveCurve::Point& point : curve.points()) {
            series.points.push_back(
                {time,
                 {point.mean.value(), point.shares.quantile(0.1), point.shares.quantile(0.9)}});
            time += curve.step();
        }
    }
    return all;
}

std::string basis_note(Summaries summaries, std::string_view metric) {
    return "From " + matches_recording(summaries, metric) + ".";
}

std::string basis_note(Summaries summaries, lab::AliveCurve lab::Summary::* curve) {
    const auto count = [curve](const lab::Summary& side) {
        return (side.*curve).points().empty() ? 0 : (side.*curve).points()[0].mean.matches();
    };
    return "From " + matches_of_sides(summaries, count) + ".";
}

std::vector<Mark> circle_marks(Summaries summaries) {
    return marks_of_sides(summaries, phase_marks);
}

std::string alive_card(Summaries summaries, const GivenCurve& curve) {
    Chart chart{.width = 1140, .height = 320, .marks = marks_of_sides(summaries, phase_marks)};
    chart.series = alive_series(summaries, &lab::Summary::fine_alive);
    if (std::ranges::all_of(chart.series,
                            [](const Series& series) { return series.points.empty(); })) {
        return {};
    }
    if (!curve.shares.empty()) {
        if (summaries.size() == 1) chart.series[0].name = summaries[0]->origin.name;
        Series& given =
            chart.series.emplace_back(Series{"the curve of " + curve.source, Series::Style::dots});
        for (const double share : curve.shares)
            given.points.push_back(
                {static_cast<double>(given.points.size()) * summaries[0]->alive.step(), {share}});
    }
    return card(
        Width::full, "Players alive",
        fmt::format("Mean share of starters. The band holds the middle 80% of matches. {}{}",
                    chart.marks.empty() ? "" : "Dashes mark each circle's announcement. ",
                    basis_note(summaries, &lab::Summary::alive)),
        chart_html(chart));
}

std::string histogram_card(Summaries summaries, std::string_view metric, std::string_view title,
                           std::string_view things) {
    const std::optional<lab::Bounds> range = range_of(summaries, metric);
    if (!range || (range->low == range->high && summaries[0]->matches > 1)) return {};
    const lab::Measure measure = summaries[0]->find(metric)->measure;
    const double span =
        std::max(range->high - range->low, measure == lab::Measure::share ? 0.2 : 20.0);
    const auto bins =
        std::clamp<std::int64_t>(summaries[0]->matches / 4, 12, summaries.size() > 1 ? 24 : 40);
    const double width = round_step(span, narrow(bins), measure);
    Chart chart{.x_measure = measure,
                .series = histograms(summaries, metric, width, [width](double value) {
                    return std::floor(value / width) * width;
                })};
    chart.marks = marks_of_sides(summaries, [&](const lab::Summary& side) {
        const lab::Distribution& values = side.find(metric)->values;
        return values.size() == 0 ? std::vector<Mark>()
                                  : std::vector<Mark>{{values.quantile(0.5), "median"}};
    });
    const std::string step =
        measure == lab::Measure::seconds ? fmt::format("{} s", width) : to_text(width, measure);
    std::string note =
        fmt::format("Share of {}, in steps of {}. {}", things, step, basis_note(summaries, metric));
    const auto lacks_some = [&](const lab::Summary* side) {
        return side->find(metric)->mean.matches() < side->matches;
    };
    if (std::ranges::any_of(summaries, lacks_some))
        note += " The others record none, and are left out.";
    if (metric == "duration") chart.shaded = summaries[0]->options.window;
    if (chart.shaded)
        note += fmt::format(" The window of {} is shaded.", window_text(*chart.shaded));
    return card(Width::half, title, note, chart_html(chart));
}

std::string spread_cards(Summaries summaries) {
    return histogram_card(summaries, "duration", "Match length") +
           histogram_card(summaries, "first_kill", "First kill") + distance_card(summaries) +
           causes_card(summaries) + gauge_cards(summaries);
}

}  // namespace ringfall::report
