#include "engine/motion/starting_places.hpp"

#include "core/grid.hpp"

namespace ringfall {

Vec2 random_place(const Map& map, Length margin, Random& random) {
    const Vec2 low{std::min(margin, map.size().x / 2), std::min(margin, map.size().y / 2)};
    const Vec2 high = map.size() - low;
    Vec2 place;
    for (int attempt = 0; attempt < 64; ++attempt) {
        place.x = random.between(low.x, high.x);
        place.y = random.between(low.y, high.y);
        if (map.on_mainland(place)) return place;
    }
    return map.nearest_in(map.regions().mainland(), place).value_or(place);
}

std::vector<Vec2> starting_places(const Scenario& scenario, Length gap, Random& random,
                                  const std::function<Vec2(AgentId)>& draw) {
    const Vec2 size = scenario.map->size();
    const auto columns = narrow(std::max<Area>(32, square_root(scenario.agent_count())));
    const Length cell = std::max(size.x, size.y) / columns + 1;
    Grid taken(size, cell, scenario.roster.size());
    // The circle widens by steps, since in a crowd the whole gap holds a share of all agents.
    const auto is_crowded = [&](Vec2 place) {
        bool found = false;
        for (Area reach = cell / 2 + 1;; reach *= 3) {
            const Circle circle{place, narrow(std::min<Area>(reach, gap))};
            taken.for_each_in(circle, [&](const Grid::Entry&) { found = true; });
            if (found || reach >= gap) return found;
        }
    };
    std::vector<Vec2> places(scenario.roster.size());
    std::vector<AgentId> unplaced;
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        if (const auto& given = scenario.groups[scenario.roster[id].group].position) {
            places[id] = *given;
            taken.insert(id, *given);
        } else {
            unplaced.push_back(id);
        }
    }
    random.shuffle(std::span(unplaced));
    for (const AgentId id : unplaced) {
        bool crowded = true;
        for (int attempt = 0; attempt < 32 && crowded; ++attempt) {
            places[id] = draw(id);
            crowded = is_crowded(places[id]);
        }
        taken.insert(id, places[id]);
    }
    return places;
}

}  // namespace ringfall
