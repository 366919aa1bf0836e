#include "core/sort.hpp"
#include "lab/metrics/expect.hpp"
#include "lab/studies/sweep.hpp"
#include "lab/studies/zones.hpp"
#include "view/report/chart.hpp"
#include "view/report/heat_picture.hpp"
#include "view/report/markup.hpp"
#include "view/report/pages.hpp"

namespace ringfall::report {
namespace {

Chart radius_chart(const lab::ZonePreview& preview) {
    Chart chart{.y_measure = lab::Measure::metres, .series = {Series{}}};
    std::vector<ChartPoint>& points = chart.series[0].points;
    points.push_back({0, {preview.start_radius}});
    for (const lab::ZonePhase& phase : preview.phases) {
        points.push_back({phase.shrinks, points.back().y});
        points.push_back({phase.ends, {phase.radius.value()}});
        chart.marks.push_back({phase.announced, std::to_string(chart.marks.size() + 1)});
    }
    return chart;
}

Chart edge_speed_chart(const lab::ZonePreview& preview) {
    Chart chart{.y_measure = lab::Measure::count, .series = {{.style = Series::Style::dots}}};
    for (const lab::ZonePhase& phase : preview.phases) {
        const std::size_t number = chart.x_ticks.size() + 1;
        chart.x_ticks.push_back({static_cast<double>(number), std::to_string(number)});
        const lab::Distribution& speed = phase.edge_speed;
        if (speed.size() == 0) continue;
        chart.series[0].points.push_back(
            {chart.x_ticks.back().x,
             {speed.quantile(0.5), speed.quantile(0.1), speed.quantile(0.9)}});
    }
    return chart;
}

// The first axis runs along x, and each combination of the others is a series.
Chart sweep_chart(const lab::Sweep& sweep, std::size_t figure) {
    constexpr std::size_t most_ticks = 10;
    const std::vector<std::string>& values = sweep.axes[0].values;
    const bool numbers = std::ranges::all_of(
        values, [](const std::string& value) { return lab::parse_figure(value).has_value(); });
    Chart chart{.height = 260,
                .x_measure = lab::Measure::count,
                .y_measure = sweep.measures[figure],
                .from_zero = false};
    for (std::size_t i = 0; i < sweep.points.size(); ++i) {
        const lab::SweepPoint& point = sweep.points[i];
        const std::size_t place = i % values.size();
        if (place == 0) {
            std::string name;
            for (std::size_t axis = 1; axis < sweep.axes.size(); ++axis)
                name += (axis > 1 ? ", " : "") + sweep.axes[axis].path + "=" + point.values[axis];
            chart.series.push_back({name, Series::Style::dots});
        }
        const double x = numbers ? *lab::parse_figure(values[place]) : static_cast<double>(place);
        chart.series.back().points.push_back({x, point.figures[figure]});
        if (i == place && (!numbers || values.size() <= most_ticks))
            chart.x_ticks.push_back({x, values[i]});
    }
    for (Series& series : chart.series)
        sort_by(series.points, [](const ChartPoint& point) { return point.x; });
    return chart;
}

}  // namespace

std::string zones_page(const std::string& name, const lab::ZonePreview& preview, const Map& map) {
    const std::string charts =
        paragraph("Radius, with the announcement of each phase.") +
        chart_html(radius_chart(preview)) +
        paragraph("The fastest point of the edge in m/s, by phase: median, p10 and p90.") +
        chart_html(edge_speed_chart(preview));
    const std::string html =
        card(Width::half, "Where matches end", "The last circle's centre. Brighter is more.",
             heat_html(preview.endings, &map, false)) +
        card(Width::half, "How the zone closes", "", charts) +
        card(Width::full, "Timeline", "", table_html(zones_table(preview)));
    return page("zones", name, fmt::format("The circles of the seeds {}.", to_text(preview.seeds)),
                html);
}

std::string sweep_page(const std::string& name, const lab::Sweep& sweep) {
    std::string html;
    for (std::size_t i = 0; i < sweep.figures.size(); ++i) {
        html += card(Width::half, sweep.figures[i], "By " + sweep.axes[0].path + ".",
                     chart_html(sweep_chart(sweep, i)));
    }
    html += card(Width::full, "All points", "", table_html(sweep_table(sweep)));
    return page("sweep", name,
                fmt::format("{} points, each on the seeds {}. Means come with their 95% intervals.",
                            sweep.points.size(), to_text(sweep.seeds)),
                html);
}

}  // namespace ringfall::report
