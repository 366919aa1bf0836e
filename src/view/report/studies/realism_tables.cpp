#include "view/report/studies/realism_tables.hpp"

#include "io/text.hpp"

namespace ringfall::report {
namespace {

std::string lobby_points(double share) {
    return fmt::format("{:.1f}", share * 100);
}

std::string text_or_dash(lab::Figure value, lab::Measure measure) {
    return value ? to_text(value, measure) : "-";
}

}  // namespace

std::string plan_text(const lab::RealismPlan& plan) {
    std::vector<std::string> islands;
    islands.reserve(plan.islands.size());
    for (const Seed island : plan.islands) islands.push_back(std::to_string(island));
    return fmt::format("The seeds {} on {} {}{}.", to_text(plan.seeds),
                       islands.size() == 1 ? "the island" : "each of the islands", joined(islands),
                       plan.overrides.empty() ? "" : ", with " + joined(plan.overrides));
}

TextTable gaps_table(const lab::Realism& realism) {
    TextTable table{
        {"set", "fitted", "matches", "real matches", "gap", "at minute", "naive gap", "duration"}};
    for (const lab::SetComparison& set : realism.sets) {
        const lab::CurveGap gap = *set.gap();
        table.push_back({set.real->name, set.real->fitted ? "yes" : "no",
                         std::to_string(set.simulated.matches), std::to_string(set.real->matches),
                         lobby_points(gap.share), std::to_string(gap.minute),
                         lobby_points(set.naive_gap().share),
                         fmt::format("{:+.1f}%", *set.duration_error() * 100)});
    }
    // The naive gaps get no mean, since two of them are 0 by construction.
    if (realism.sets.size() > 1)
        table.push_back({"mean", "", "", "", lobby_points(*realism.mean_gap()), "", "", ""});
    return table;
}

TextTable curves_table(const lab::SetComparison& set) {
    constexpr std::size_t minutes_apart = 3;
    const lab::ComparedCurves curves = curves_of(set);
    TextTable table{{set.real->name + ": alive, %"}, {"simulated"}, {"real"}, {"naive"}};
    for (std::size_t minute = minutes_apart; minute < curves.real.size(); minute += minutes_apart) {
        table[0].push_back(fmt::format("{}:00", minute));
        std::size_t row = 1;
        for (const auto* curve : {&curves.simulated, &curves.real, &curves.naive})
            table[row++].push_back(fmt::format("{:.0f}", (*curve)[minute] * 100));
    }
    return table;
}

TextTable behaviour_table(std::span<const lab::SetComparison> sets) {
    TextTable table{{"figure"}};
    for (const lab::BehaviourFigure& figure : lab::figures_of({}))
        table.push_back({std::string(figure.title)});
    for (const lab::SetComparison& set : sets) {
        table[0].insert(table[0].end(), {set.real->name, "real"});
        std::size_t row = 1;
        for (const lab::BehaviourFigure& figure : figures_of(set.simulated)) {
            const std::string mark = set.real->rough_figures.contains(figure.name) ? "~" : "";
            table[row].push_back(text_or_dash(figure.value, figure.measure));
            table[row++].push_back(mark +
                                   text_or_dash(set.real->figure(figure.name), figure.measure));
        }
    }
    return table;
}

}  // namespace ringfall::report
