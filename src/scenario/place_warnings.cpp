#include "scenario/place_warnings.hpp"

namespace ringfall {
namespace {

bool holds_mainland(const Place& place, const Map& map) {
    if (map.on_mainland(place.center) && contains(place, place.center)) return true;
    const Vec2 reach{place.radius, place.radius};
    const Cell first = map.cell_at(place.center - reach);
    const Cell last = map.cell_at(place.center + reach);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const Vec2 point = map.center_of({column, row});
            if (map.on_mainland(point) && contains(place, point)) return true;
        }
    }
    return false;
}

std::string fault_of(const Place& place, const Map& map) {
    if (!map.contains(place.center)) {
        return fmt::format("is off the map: its centre is {}, and the map ends at {}",
                           to_text(place.center), to_text(map.size()));
    }
    if (place.radius == 0) return "has no size";
    return holds_mainland(place, map) ? "" : "holds no ground that players can reach";
}

}  // namespace

void warn_of_empty_places(const Game& game, std::vector<std::string>& warnings) {
    const Scenario& scenario = game.scenario;
    for (const Place& place : scenario.places) {
        const std::string fault = fault_of(place, *scenario.map);
        if (!fault.empty())
            warnings.push_back(fmt::format("the place \"{}\" {}", place.name, fault));
    }
}

}  // namespace ringfall
