#include "core/sort.hpp"
#include "lab/metrics/expect.hpp"
#include "lab/studies/sweep.hpp"
#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"
#include "view/report/pages.hpp"
#include "view/report/played.hpp"
#include "view/report/studies/agreement_tables.hpp"

namespace ringfall::report {
namespace {

// The first axis runs along x, and each combination of the others is a series.
Chart sweep_chart(const lab::Sweep& sweep, std::size_t figure) {
    constexpr std::size_t most_ticks = 10;
    const std::vector<std::string>& values = sweep.axes[0].values;
    const bool numbers = std::ranges::all_of(
        values, [](const std::string& value) { return lab::parse_figure(value).has_value(); });
    Chart chart{.height = 260,
                .x_measure = lab::Measure::count,
                .y_measure = sweep.measures[figure],
                .from_zero = false,
                .x_title = sweep.axes[0].path};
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
        lab::Estimate y = point.figures[figure];
        if (y.low && *y.value >= 0) y.low = std::max(*y.low, 0.0);
        if (y.high && chart.y_measure == lab::Measure::share) y.high = std::min(*y.high, 1.0);
        chart.series.back().points.push_back({x, y});
        if (i == place && (!numbers || values.size() <= most_ticks))
            chart.x_ticks.push_back({x, values[i]});
    }
    for (Series& series : chart.series)
        sort_by(series.points, [](const ChartPoint& point) { return point.x; });
    return chart;
}

std::string sweep_basis(const lab::Sweep& sweep, std::size_t figure) {
    const auto [fewest, most] = std::ranges::minmax(
        sweep.points, {}, [&](const lab::SweepPoint& point) { return point.matches[figure]; });
    const auto played = static_cast<std::int64_t>(lab::SeedPlan{sweep.seeds}.size());
    const std::string least = fewest.matches[figure] == most.matches[figure]
                                  ? ""
                                  : fmt::format("{} to ", fewest.matches[figure]);
    return fmt::format("Each point rests on {}{}.", least,
                       matches_text(most.matches[figure], played));
}

}  // namespace

Page sweep_page(const lab::Origin& origin, const lab::Sweep& sweep) {
    std::string html;
    if (sweep.agreement) html = agreement_card(*sweep.agreement, baseline_text(sweep));
    for (std::size_t i = 0; i < sweep.figures.size(); ++i) {
        html += card(Width::half, sweep.figures[i], sweep_basis(sweep, i),
                     chart_html(sweep_chart(sweep, i)));
    }
    html += card(Width::full, "All points", "", table_html(sweep_table(sweep)));
    Played played = played_of(origin);
    add_window(played, sweep.options);
    return page("sweep", origin.name,
                fmt::format("{} points, each on the seeds {}. Means come with their 95% intervals.",
                            sweep.points.size(), to_text(sweep.seeds)),
                html, played);
}

}  // namespace ringfall::report
