#include "view/report/studies/zones_tables.hpp"

#include "io/text.hpp"

namespace ringfall::report {
namespace {

// "phase 1 (4960 of 5000 seeds), phase 9 (600)"; empty if it happens in none.
std::string phases_where(const lab::ZonePreview& preview, lab::Mean lab::ZonePhase::* share) {
    std::vector<std::string> phases;
    for (std::size_t i = 0; i < preview.phases.size(); ++i) {
        const lab::Mean& mean = preview.phases[i].*share;
        if (mean.matches_above_zero() == 0) continue;
        phases.push_back(
            fmt::format("phase {} ({}{}{})", i + 1, mean.matches_above_zero(),
                        phases.empty() ? fmt::format(" of {} seeds", mean.matches()) : "",
                        preview.phases[i].dps == 0 ? ", where it does no damage" : ""));
    }
    return joined(phases);
}

}  // namespace

TextTable zones_table(const lab::ZonePreview& preview) {
    TextTable table{{"phase", "announced", "shrinks", "ends", "radius", "dps", "median shift",
                     "median edge m/s", "p90", "max"}};
    for (const lab::ZonePhase& phase : preview.phases) {
        table.push_back(
            {std::to_string(table.size()), clock_text(phase.announced), clock_text(phase.shrinks),
             clock_text(phase.ends), to_text(phase.radius.value(), lab::Measure::metres),
             fmt::format("{}", phase.dps), quantile_text(phase.shift, 0.5, lab::Measure::metres)});
        for (const double share : {0.5, 0.9, 1.0})
            table.back().push_back(quantile_text(phase.edge_speed, share, lab::Measure::count));
    }
    return table;
}

TextTable escape_table(const lab::ZonePreview& preview) {
    TextTable table{{"phase", "edge faster", "far side", "too far", "centred", "sprint"}};
    for (const lab::ZonePhase& phase : preview.phases) {
        table.push_back(
            {std::to_string(table.size()), to_text(phase.edge_faster.value(), lab::Measure::share),
             quantile_text(phase.far_side_speed, 0.5, lab::Measure::count),
             to_text(phase.too_far.value(), lab::Measure::share),
             phase.centred_speed ? to_text(phase.centred_speed, lab::Measure::count) : "",
             to_text(preview.sprint, lab::Measure::count)});
    }
    return table;
}

std::vector<std::string> escape_verdicts(const lab::ZonePreview& preview) {
    const std::string faster = phases_where(preview, &lab::ZonePhase::edge_faster);
    const std::string too_far = phases_where(preview, &lab::ZonePhase::too_far);
    std::vector<std::string> verdicts{
        fmt::format("The fastest player sprints at {} m/s on plain ground.",
                    to_text(preview.sprint, lab::Measure::count)),
        faster.empty() ? "The edge never outruns a sprint."
                       : "The edge outruns a sprint in " + faster + ".",
        too_far.empty()
            ? "Whoever sprints from the announcement on reaches each new circle in time."
            : "Even a sprint from the announcement on is too slow from the far side in " + too_far +
                  "."};
    if (preview.warnings.empty() && !(faster.empty() && too_far.empty())) {
        verdicts.emplace_back(
            "ringfall check does not warn of this: it allows for the wait, and takes the centre to "
            "stay put.");
    }
    return verdicts;
}

}  // namespace ringfall::report
