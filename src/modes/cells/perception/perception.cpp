#include "modes/cells/perception/perception.hpp"

#include "modes/cells/perception/senses.hpp"
#include "modes/cells/sorting.hpp"

namespace ringfall::cells {
namespace {

// An index lists them in an order of its own, which a bot must not come to depend on.
void list_spots(ObservationRows& observation, std::string_view name, std::vector<Vec2>& points) {
    stable_sort_by(points, [](Vec2 point) { return std::pair(point.x, point.y); });
    observation.list(name, points, [](Vec2 point) { return Spot{point}; });
}

ObservationRows observation_rows(const Match& match, AgentId agent) {
    Observation view;
    look_at_self(match, agent, view);
    look_at_mates(match, view);
    look_at_enemies(match, view);
    look_at_pellets(match, view);
    look_at_viruses(match, view);
    ObservationRows observation;
    observation.add("self", view.self);
    observation.add("self", Spot{view.largest.position});
    observation.list("own", view.own);
    observation.list("mates", view.mates);
    observation.list("enemies", view.enemies);
    list_spots(observation, "pellets", view.pellets);
    list_spots(observation, "viruses", view.viruses);
    return observation;
}

}  // namespace

std::unique_ptr<Perception> make_perception(const Match& /*match*/, Seed /*seed*/, Seats seats) {
    return make_timed_perception(seats, observation_rows);
}

}  // namespace ringfall::cells
