#include "lab/studies/realism/realism_json.hpp"

#include "lab/metrics/summary_json.hpp"

namespace ringfall::lab {
namespace {

Json minutes_json(std::span<const double> curve) {
    Json json = Json::array();
    for (const double share : curve) json.push_back(figure_json(share));
    return json;
}

Json compared_curves_json(const SetComparison& set) {
    if (set.simulated.matches == 0)
        return {{"simulated", nullptr}, {"real", nullptr}, {"naive", nullptr}};
    const ComparedCurves curves = curves_of(set);
    return {{"simulated", minutes_json(curves.simulated)},
            {"real", minutes_json(curves.real)},
            {"naive", minutes_json(curves.naive)}};
}

Json compared_set_json(const SetComparison& set) {
    Json figures = Json::object();
    for (const BehaviourFigure& figure : figures_of(set.simulated)) {
        Json& pair = figures[std::string(figure.name)];
        pair = {{"simulated", figure_json(figure.value)},
                {"real", figure_json(set.real->figure(figure.name))}};
        if (set.real->rough_figures.contains(figure.name)) pair["rough"] = true;
    }
    const std::optional<CurveGap> gap = set.gap();
    return {{"name", set.real->name},
            {"fitted", set.real->fitted},
            {"matches", set.simulated.matches},
            {"real_matches", set.real->matches},
            {"credit", set.real->credit},
            {"gap", gap ? figure_json(gap->share) : Json()},
            {"gap_minute", gap ? Json(gap->minute) : Json()},
            {"naive_gap", figure_json(set.naive_gap().share)},
            {"duration_error", figure_json(set.duration_error())},
            {"alive", compared_curves_json(set)},
            {"figures", figures}};
}

}  // namespace

Json realism_json(const Realism& realism) {
    Json islands = Json::array();
    for (const Seed island : realism.plan.islands) islands.push_back(std::to_string(island));
    Json sets = Json::array();
    for (const SetComparison& set : realism.sets) sets.push_back(compared_set_json(set));
    return {{"seeds", to_text(realism.plan.seeds)},
            {"islands", islands},
            {"overrides", realism.plan.overrides},
            {"mean_gap", figure_json(realism.mean_gap())},
            {"widest_gap", figure_json(realism.widest_gap())},
            {"widest_duration_error", figure_json(realism.widest_duration_error())},
            {"sets", sets}};
}

}  // namespace ringfall::lab
