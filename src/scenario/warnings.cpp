#include "scenario/warnings.hpp"

namespace ringfall {
namespace {

// A list replaces the inherited one whole, so one who lists a phase to change it loses the rest.
void warn_of_dropped_phases(const Document& document, std::vector<std::string>& warnings) {
    const Document::Origin* parent = nullptr;
    std::size_t inherited = 0;
    for (const Document::Origin& origin : document.origins) {
        const Json* phases = find_path(origin.json, "circles.phases");
        if (phases == nullptr || !phases->is_array()) continue;
        if (parent != nullptr && phases->size() < inherited) {
            warnings.push_back(fmt::format(
                "{} replaces the {} phases of {} with {}: lists are not merged, so repeat those "
                "that should stay",
                origin.name, inherited, parent->name, phases->size()));
        }
        parent = &origin;
        inherited = phases->size();
    }
}

// Judged for a circle that closes on its own centre, the kindest case, and the fastest player.
void warn_of_fast_edges(const Game& game, std::vector<std::string>& warnings) {
    const Scenario& scenario = game.scenario;
    double speed = 0;
    for (const Json& group : game.resolved["agents"])
        speed = std::max(speed, group.value("speed", 0.0));
    if (const Json* sprint = find_path(game.resolved, "movement.sprint"))
        speed *= sprint->get<double>();
    const Length farthest = std::max(scenario.map->size().x, scenario.map->size().y) / 2;
    int number = 0;
    for (const PhasePlan& phase : scenario.rules->phases(scenario, scenario.seed)) {
        ++number;
        const double way =
            static_cast<double>(std::min(phase.from.radius, farthest) - phase.to.radius) / one;
        const double time = static_cast<double>(phase.end - phase.announce) / scenario.tick_rate;
        if (way <= speed * time || phase.dps == 0) continue;
        warnings.push_back(
            fmt::format("phase {} outruns the players: it gives them {:g} s for {:.0f} m, and they "
                        "sprint {:.0f} m",
                        number, time, way, speed * time));
    }
}

}  // namespace

std::vector<std::string> warnings_about(const Document& document, const Game& game) {
    std::vector<std::string> warnings;
    warn_of_dropped_phases(document, warnings);
    warn_of_fast_edges(game, warnings);
    return warnings;
}

}  // namespace ringfall
