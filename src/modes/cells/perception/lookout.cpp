#include "modes/cells/perception/lookout.hpp"

#include "core/sort.hpp"
#include "modes/cells/perception/senses.hpp"

namespace ringfall::cells {
namespace {

// An index lists them in an order of its own, which a bot must not come to depend on.
void list_spots(Briefing& briefing, std::string_view name, std::vector<Vec2>& points) {
    sort_by(points, [](Vec2 point) { return std::pair(point.x, point.y); });
    briefing.list(name, points, [](Vec2 point) { return Spot{point}; });
}

Briefing brief(const Match& match, AgentId agent) {
    Observation view;
    feel(match, agent, view);
    look_at_cells(match, view);
    look_at_pellets(match, view);
    look_at_viruses(match, view);
    Briefing briefing;
    briefing.one("self", view.self);
    briefing.one("self", Spot{view.largest.position});
    briefing.list("own", view.own);
    briefing.list("mates", view.mates);
    briefing.list("enemies", view.enemies);
    list_spots(briefing, "pellets", view.pellets);
    list_spots(briefing, "viruses", view.viruses);
    return briefing;
}

}  // namespace

std::unique_ptr<Lookout> make_lookout(const Match& /*match*/, Seed /*seed*/,
                                      std::span<const AgentId> agents) {
    return make_plain_lookout(agents, brief);
}

}  // namespace ringfall::cells
