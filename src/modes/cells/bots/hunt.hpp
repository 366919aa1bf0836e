#pragma once

#include "modes/cells/bots/choice.hpp"
#include "modes/cells/mode.hpp"
#include "modes/cells/perception/observation.hpp"

namespace ringfall::cells {

// What the hunter goes by in one decision.
struct Hunt {
    const Observation& seen;
    const Skills& skills;
    const Scenario& scenario;
    const Settings& settings = settings_of(scenario);
    const Sighting& me = seen.largest;

    Length covered(Length radius, Seconds time) const {
        return times(settings.speed_at(radius), time);
    }

    // Pellets count as far as its edge gets in a second.
    Length grazing_reach() const { return me.radius + covered(me.radius, seconds(1)) + 1; }

    // Where it will be if it keeps its course, at no more than its own speed.
    Vec2 foreseen(const Sighting& cell, Seconds time) const {
        return scenario.map->clamp(cell.position +
                                   with_length(cell.step, covered(cell.radius, time)));
    }

    // The radius of each half; 0 if a cell of this radius cannot split.
    Length halved(Length radius) const {
        const Splitting& splitting = settings.splitting;
        return splitting.allowed && radius >= splitting.min_radius ? times(radius, 7071) : 0;
    }

    // A virus is a rich meal, unless an enemy in sight could eat the pieces.
    bool fears_viruses(Length radius) const {
        const VirusSettings& viruses = settings.viruses;
        if (!skills.minds_viruses || !settings.can_eat(radius, viruses.radius)) return false;
        const auto room = settings.splitting.max_cells - std::ssize(seen.own);
        if (room <= 0 || seen.viruses.empty()) return false;
        const Area mass = square(radius) + square(viruses.radius);
        const Length piece = narrow(square_root(mass / std::min<Area>(viruses.pieces, room + 1)));
        return std::ranges::any_of(seen.enemies, [&](const Sighting& enemy) {
            return settings.can_eat(enemy.radius, piece);
        });
    }
};

}  // namespace ringfall::cells
