#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"
#include "view/report/pages.hpp"
#include "view/report/studies/realism_tables.hpp"

namespace ringfall::report {
namespace {

Series series_by_minute(std::string name, Series::Style style, std::span<const double> curve) {
    Series series{std::move(name), style};
    for (const double share : curve)
        series.points.push_back({60 * static_cast<double>(series.points.size()), {share}});
    return series;
}

std::string real_set_card(const lab::SetComparison& set) {
    const lab::ComparedCurves curves = curves_of(set);
    const lab::CurveGap gap = *set.gap();
    const Chart chart{
        .height = 280,
        .series = {series_by_minute("simulated", Series::Style::line, curves.simulated),
                   series_by_minute("real", Series::Style::dots, curves.real),
                   series_by_minute("naive", Series::Style::line, curves.naive)},
        .marks = {
            {60 * static_cast<double>(gap.minute), fmt::format("gap {:.1f}", gap.share * 100)}}};
    return card(
        Width::half, set.real->name,
        fmt::format(
            "The mean share of the lobby that is alive, in {} simulated and {} real matches.",
            set.simulated.matches, set.real->matches),
        chart_html(chart) + paragraph(set.real->credit));
}

// A set's two columns become one, so that they stay together on a narrow page.
std::string behaviour_card(const lab::Realism& realism) {
    TextTable table;
    for (const std::vector<std::string>& row : behaviour_table(realism.sets)) {
        const bool header = table.empty();
        table.push_back({header ? "" : row[0]});
        for (std::size_t i = 1; i + 1 < row.size(); i += 2)
            table.back().push_back(header ? row[i] : row[i] + " / " + row[i + 1]);
    }
    return card(Width::full, "Behaviour", fmt::format("Simulated / real. {}", behaviour_note),
                table_html(table));
}

}  // namespace

Page realism_page(const lab::Realism& realism) {
    std::string notes;
    for (const std::string_view note : gaps_notes) notes.append(note).append(" ");
    std::string html = card(Width::full, "Gaps", notes, table_html(gaps_table(realism)));
    for (const lab::SetComparison& set : realism.sets) html += real_set_card(set);
    html += behaviour_card(realism);
    return page("realism", "Simulated and real matches", plan_text(realism.plan), html);
}

}  // namespace ringfall::report
