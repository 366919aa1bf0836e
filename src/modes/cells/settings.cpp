#include "modes/cells/settings.hpp"

#include "core/decimal.hpp"
#include "modes/cells/revision.hpp"
#include "modes/long_ticks.hpp"

namespace ringfall::cells {
namespace {

constexpr Range any_radius{centimetres(10), metres(2'000), "units"};
constexpr Range any_cell_speed{0, metres(2'000), "units/s"};
constexpr std::array<std::string_view, 2> index_names{"grid", "quadtree"};

// A cell of the default size goes one radius between two meals at this rate.
constexpr std::int32_t least_meals_a_second = 20;

Keys food_keys(FoodSettings& c, std::int32_t most) {
    return {
        key("count", "How many there are; at least as many as `places`", c.count,
            whole_numbers(0, most)),
        key("radius", "Of each", c.radius, any_radius),
        key("regrow", "From being eaten to growing somewhere else", c.regrow, any_time),
        key("places", "Where the first of them start; the others are drawn from the seed", c.places,
            any_coordinate),
    };
}

void resolve_food(FoodSettings& food, const Map& map, std::string_view name) {
    food.count = std::max(food.count, narrow(std::ssize(food.places)));
    for (std::size_t i = 0; i < food.places.size(); ++i)
        require_on_map(map, food.places[i], fmt::format("{}.places.{}", name, i));
}

void require_open_ground(const Map& map) {
    for (std::int32_t y = 0; y < map.rows(); ++y) {
        for (std::int32_t x = 0; x < map.columns(); ++x) {
            if (map.walkable({x, y})) continue;
            reject("map", fmt::format("an obstacle in column {} of row {}", x, y),
                   "open ground, as nothing stops a cell but the map's edge");
        }
    }
}

}  // namespace

// These are found by slot_of(), so they cannot be local to the file.

Keys keys_of(SpeedSettings& p) {
    return {
        key("top", "Speed is top / (radius / halving_radius + 1)", p.top, any_cell_speed),
        key("halving_radius", "Of a cell with half the top speed", p.halving_radius, any_radius),
        key("min", "No cell is slower", p.min, any_cell_speed),
    };
}

Keys keys_of(SightSettings& v) {
    return {
        key("base", "An agent sees this far from the centre of its largest cell", v.base,
            Range{0, any_length.high, "units"}),
        key("radii", "And this many times its radius further", v.radii, any_factor),
    };
}

Keys keys_of(PelletSettings& p) {
    return food_keys(p, 100'000);
}

Keys keys_of(VirusSettings& v) {
    return food_keys(v, 1'000) + Keys{key("pieces", "Into how many a cell bursts that eats one",
                                          v.pieces, whole_numbers(2, max_cells_each))};
}

Keys keys_of(Splitting& s) {
    return {
        key("allowed", "Whether agents may split; viruses burst them either way", s.allowed),
        key("min_radius", "Of a cell that can split", s.min_radius, any_radius),
        key("max_cells", "Of one agent", s.max_cells, whole_numbers(1, max_cells_each)),
        key("throw_radii", "How far a new cell flies, in its own radii", s.throw_radii, any_factor),
        key("throw_time", "How long it flies", s.throw_time, short_time),
        key("merge_after", "From splitting or bursting until cells can merge", s.merge_after,
            any_time),
    };
}

Keys keys_of(IndexSettings& i) {
    return {
        key("kind", "The spatial index, which changes the speed and never the match", i.kind,
            index_names),
        key("per_node", "A quadtree's leaf with more is quartered", i.shape.per_node,
            whole_numbers(1, 1'000)),
        key("levels", "The most below a quadtree's root", i.shape.levels, whole_numbers(0, 16)),
    };
}

Keys keys_of(Settings& s) {
    return {
        key("eat_ratio", "An eater's radius is more than this many times its food's", s.eat_ratio,
            Range{one, 100 * one, ""}),
        key("largest_wins", "Whether the team with the most mass wins at the time limit",
            s.largest_wins),
        key("speed", "How size slows a cell", s.speed),
        key("sight", "How far an agent sees", s.sight),
        key("splitting", "Splitting and merging", s.splitting),
        key("pellets", "Food", s.pellets),
        key("viruses", "Food that bursts its eater", s.viruses),
        key("index", "How neighbours are found", s.index),
    };
}

Keys keys_of(AgentSettings& a) {
    return {key("radius", "Of the cell that it starts as", a.radius, any_radius)};
}

void resolve(Settings& settings, const Scenario& scenario) {
    require_open_ground(*scenario.map);
    resolve_food(settings.pellets, *scenario.map, "pellets");
    resolve_food(settings.viruses, *scenario.map, "viruses");
    if (flags_of_revision(scenario.rules_revision).eating_between_ticks)
        settings.tick_parts = narrow(divide_up(least_meals_a_second, scenario.tick_rate));

    Wide mass = 0;
    const auto add = [&mass](const std::string& path, std::int32_t count, Length radius) {
        mass += Wide{count} * square(radius);
        if (mass <= most_mass) return;
        reject(path, fmt::format("{} with a radius of {}", count, to_decimal(radius)),
               "no more in a match than makes one cell with a radius of 16000");
    };
    add("pellets", settings.pellets.count, settings.pellets.radius);
    add("viruses", settings.viruses.count, settings.viruses.radius);
    for (std::size_t i = 0; i < scenario.groups.size(); ++i)
        add(fmt::format("agents.{}", i), scenario.groups[i].count, settings.groups[i].radius);
}

std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario) {
    const std::int32_t meals_a_second = scenario.tick_rate * settings.tick_parts;
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const Length radius = settings.groups[i].radius;
        const Speed speed = settings.speed_at(radius);
        const auto needed = divide_up(speed, Area{2} * radius);
        const bool grazes = settings.pellets.count > 0 && scenario.groups[i].count > 0 &&
                            settings.can_eat(radius, settings.pellets.radius);
        if (!grazes || meals_a_second >= needed) continue;
        return {
            {"tick_rate",
             fmt::format("{} lets the cells of agents.{} leap over their food: they are {} across, "
                         "and go {} between two meals. They need {} ticks a second",
                         scenario.tick_rate, i, to_decimal(Area{2} * radius),
                         to_decimal(speed / meals_a_second), needed)}};
    }
    return doubt_long_ticks(scenario, 2, "fewer agents are eaten");
}

}  // namespace ringfall::cells
