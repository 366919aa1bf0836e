#pragma once

#include "core/quadtree.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall::cells {

// Mass is area over pi: the square of a radius. Food stops growing at this much in a match, which
// keeps every radius within a Length.
inline constexpr Area most_mass = square(metres(16'000));

inline constexpr std::int32_t max_cells_each = 64;

struct SpeedSettings {
    Speed top = metres(400);  // of a cell with no radius
    Length halving_radius = metres(10);
    Speed min = metres(20);
};

struct SightSettings {
    Length base = metres(120);
    Ratio radii = 3 * one;
};

// Food that grows again, somewhere else, once it is eaten.
struct FoodSettings {
    std::int32_t count = 0;
    Length radius = 0;
    Seconds regrow = 0;
    std::vector<Vec2> places;
};

struct PelletSettings : FoodSettings {
    PelletSettings() : FoodSettings{0, metres(3), seconds(5)} {}
};

struct VirusSettings : FoodSettings {
    VirusSettings() : FoodSettings{0, metres(30), seconds(30)} {}
    std::int32_t pieces = 8;
};

// How an agent comes to have several cells, and one again.
struct Splitting {
    bool allowed = true;
    Length min_radius = metres(20);
    std::int32_t max_cells = 16;
    Ratio throw_radii = 6 * one;
    Seconds throw_time = milliseconds(500);
    Seconds merge_after = seconds(10);
};

enum class IndexKind { grid, quadtree };

struct IndexSettings {
    IndexKind kind = IndexKind::grid;
    QuadtreeShape shape;
};

// An entry of "agents".
struct AgentSettings {
    Length radius = metres(10);
};

struct Settings {
    Ratio eat_ratio = percent(125);
    bool largest_wins = false;
    SpeedSettings speed;
    SightSettings sight;
    Splitting splitting;
    PelletSettings pellets;
    VirusSettings viruses;
    IndexSettings index;
    std::vector<AgentSettings> groups;

    int tick_parts = 1;  // cells move and eat so many times a tick; set by resolve()

    bool can_eat(Length eater, Length food) const {
        return Area{eater} * one > Area{food} * eat_ratio;
    }

    // The least radius that this eater cannot eat, and the greatest that cannot eat this food.
    Length smallest_safe_from(Length eater) const {
        return narrow(divide_up(Area{eater} * one, eat_ratio));
    }
    Length largest_harmless_to(Length food) const {
        return narrow(std::min<Area>(Area{food} * eat_ratio / one, metres(64'000)));
    }

    Speed speed_at(Length radius) const {
        const Length halving = speed.halving_radius;
        return std::max(speed.min, scale(speed.top, halving, halving + radius));
    }

    // How far a cell of this radius flies when it is split off.
    Length throw_of(Length radius) const {
        return narrow(std::min<Area>(Area{radius} * splitting.throw_radii / one, metres(16'000)));
    }
};

Keys keys_of(Settings& settings);
Keys keys_of(AgentSettings& agent);

void resolve(Settings& settings, const Scenario& scenario);

std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario);

}  // namespace ringfall::cells
