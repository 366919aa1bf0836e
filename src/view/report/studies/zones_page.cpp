#include "view/report/charts/chart.hpp"
#include "view/report/heat_picture.hpp"
#include "view/report/markup.hpp"
#include "view/report/pages.hpp"
#include "view/report/played.hpp"
#include "view/report/studies/zones_tables.hpp"

namespace ringfall::report {
namespace {

Chart radius_chart(const lab::ZonePreview& preview) {
    Chart chart{.height = 440, .y_measure = lab::Measure::metres, .series = {Series{}}};
    std::vector<ChartPoint>& points = chart.series[0].points;
    points.push_back({0, {preview.start_radius}});
    for (const lab::ZonePhase& phase : preview.phases) {
        points.push_back({phase.shrinks, points.back().y});
        points.push_back({phase.ends, {phase.radius.value()}});
        chart.marks.push_back({phase.announced, std::to_string(chart.marks.size() + 1)});
    }
    return chart;
}

Chart speeds_chart(const lab::ZonePreview& preview) {
    Chart chart{.height = 440, .y_measure = lab::Measure::count, .x_title = "phase"};
    Series edge{"the edge's fastest point", Series::Style::dots};
    Series far_side{"needed from the far side, from the announcement on", Series::Style::dots};
    const auto add = [](Series& series, double x, const lab::Distribution& speed) {
        if (speed.size() == 0) return;
        series.points.push_back(
            {x, {speed.quantile(0.5), speed.quantile(0.1), speed.quantile(0.9)}});
    };
    for (const lab::ZonePhase& phase : preview.phases) {
        const std::size_t number = chart.x_ticks.size() + 1;
        chart.x_ticks.push_back({static_cast<double>(number), std::to_string(number)});
        add(edge, chart.x_ticks.back().x, phase.edge_speed);
        add(far_side, chart.x_ticks.back().x, phase.far_side_speed);
    }
    const Series sprint{
        fmt::format("a sprint, {} m/s", to_text(preview.sprint, lab::Measure::count)),
        Series::Style::line,
        {{0.5, {preview.sprint}}, {chart.x_ticks.back().x + 0.5, {preview.sprint}}}};
    chart.series = {edge, sprint, far_side};
    return chart;
}

std::string escape_card(const lab::ZonePreview& preview) {
    std::string html;
    for (const std::string& verdict : escape_verdicts(preview))
        html += paragraph(verdict, "verdict");
    html += table_html(escape_table(preview), [&](std::size_t phase) {
        return preview.phases[phase].too_far.value() > 0.0;
    });
    for (const std::string_view note : escape_notes) html += paragraph(note);
    return card(Width::half, "Does the edge outrun a sprint?", "", html);
}

}  // namespace

Page zones_page(const lab::Origin& origin, const lab::ZonePreview& preview,
                const Scenario& scenario) {
    std::string html;
    for (const std::string& warning : preview.warnings)
        html += paragraph("ringfall check warns that " + warning + ".", "warning");
    const std::int64_t seeds = preview.endings.total();
    html += escape_card(preview) +
            card(Width::half, "Speeds",
                 fmt::format("In m/s: the median of {} seeds, with p10 and p90.", seeds),
                 chart_html(speeds_chart(preview))) +
            card(Width::half, "Where matches end",
                 fmt::format("The last circle's centre in {} seeds. Brighter is more.", seeds),
                 heat_html(preview.endings, scenario.map, scenario.places)) +
            card(Width::half, "Radius", "Dashes mark the announcement of each phase.",
                 chart_html(radius_chart(preview))) +
            card(Width::full, "Timeline", "", table_html(zones_table(preview)));
    return page("zones", origin.name,
                fmt::format("The circles of the seeds {}.", to_text(preview.seeds)), html,
                played_of(origin));
}

}  // namespace ringfall::report
