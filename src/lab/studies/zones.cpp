#include "lab/studies/zones.hpp"

#include "lab/metrics/summary_json.hpp"
#include "scenario/zone_escape.hpp"

namespace ringfall::lab {
namespace {

double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

void add_plan(ZonePhase& phase, const PhasePlan& plan, const Scenario& scenario, double sprint) {
    const double tick_rate = scenario.tick_rate;
    phase.announced = plan.announce / tick_rate;
    phase.shrinks = plan.shrink / tick_rate;
    phase.ends = plan.end / tick_rate;
    phase.dps = static_cast<double>(plan.dps) / one;
    phase.radius.add({in_metres(plan.to.radius), 1});
    const double shift = in_metres(distance(plan.from.center, plan.to.center));
    phase.shift.add(std::round(shift * 10) / 10);

    // The side that the centre moves away from closes in by both the shift and the lost radius.
    const double travel = shift + in_metres(plan.from.radius - plan.to.radius);
    const double moving = (plan.end - plan.shrink) / tick_rate;
    phase.edge_faster.add({travel > sprint * moving ? 1.0 : 0.0, 1});
    if (moving > 0) phase.edge_speed.add(to_hundredths(travel / moving));

    const double way = longest_way(plan, scenario.map->size());
    const double time = time_to_escape(plan, scenario);
    phase.too_far.add({way > sprint * time ? 1.0 : 0.0, 1});
    if (time == 0) return;
    phase.far_side_speed.add(to_hundredths(way / time));
    phase.centred_speed = centred_way(plan, scenario.map->size()) / time;
}

}  // namespace

ZonePreview preview_zones(const Game& game, SeedRange seeds, const Workers& workers) {
    const Scenario& scenario = game.scenario;
    ZonePreview preview{.seeds = seeds,
                        .sprint = sprint_speed(game),
                        .warnings = fast_edge_warnings(game),
                        .endings = Heat({{}, place_of(scenario.map->size())})};
    const SeedPlan plan{seeds};
    for (std::uint64_t index = 0; index < plan.size(); ++index) {
        if (workers.stop != nullptr && *workers.stop) throw Stopped("stopped");
        const std::vector<PhasePlan> phases = scenario.rules->phases(scenario, *plan.at(index));
        if (phases.empty()) fail("the scenario has no zone to preview: it needs \"circles\"");
        preview.phases.resize(std::max(preview.phases.size(), phases.size()));
        for (std::size_t i = 0; i < phases.size(); ++i)
            add_plan(preview.phases[i], phases[i], scenario, preview.sprint);
        preview.start_radius = in_metres(phases.front().from.radius);
        preview.endings.add(place_of(phases.back().to.center));
        if (workers.finished_one) workers.finished_one();
    }
    return preview;
}

Json zones_json(const ZonePreview& preview) {
    Json phases = Json::array();
    for (const ZonePhase& phase : preview.phases) {
        phases.push_back({{"phase", phases.size() + 1},
                          {"announced", figure_json(phase.announced)},
                          {"shrinks", figure_json(phase.shrinks)},
                          {"ends", figure_json(phase.ends)},
                          {"radius", figure_json(phase.radius.value())},
                          {"dps", figure_json(phase.dps)},
                          {"shift", quantiles_json(phase.shift)},
                          {"edge_speed", quantiles_json(phase.edge_speed)},
                          {"edge_faster", figure_json(phase.edge_faster.value())},
                          {"centred_speed", figure_json(phase.centred_speed)},
                          {"far_side_speed", quantiles_json(phase.far_side_speed)},
                          {"too_far", figure_json(phase.too_far.value())}});
    }
    constexpr int merged = 8;  // squares a side, for a grid that a script can print
    const Heat& heat = preview.endings;
    return {{"seeds", to_text(preview.seeds)},
            {"start_radius", figure_json(preview.start_radius)},
            {"sprint", figure_json(preview.sprint)},
            {"phases", phases},
            {"endings",
             {{"cell_size", figure_json(heat.cell_size() * merged)},
              {"counts", heat.merged(merged, merged)}}}};
}

}  // namespace ringfall::lab
