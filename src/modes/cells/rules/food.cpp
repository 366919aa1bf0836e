#include "modes/cells/rules/food.hpp"

namespace ringfall::cells {
namespace {

// Pellets stop growing after this many were eaten, which bounds the counts and the list of changes.
constexpr std::int64_t most_pellets_eaten = 100'000'000;

Vec2 anywhere(const World& world, Random& random) {
    const Length x = random.below(world.map().size().x);
    return {x, random.below(world.map().size().y)};
}

Vec2 place_for(const World& world, const FoodTable<Pellet>& /*pellets*/, Random& random) {
    return anywhere(world, random);
}

// Not under a cell, if a few tries can help it.
Vec2 place_for(const World& world, const FoodTable<Virus>& viruses, Random& random) {
    Vec2 place;
    for (int attempt = 0; attempt < 16; ++attempt) {
        place = anywhere(world, random);
        const Search covering{.circle = {place, viruses.settings().radius}, .by_edge = true};
        if (world.blob_index.find(covering).empty()) break;
    }
    return place;
}

// A stream for this pellet or virus at this tick, so that neither the order of the queue nor what
// else was eaten moves it.
Random stream_for(const World& world, Purpose purpose, Id id) {
    return {mix(world.streams[purpose].state + world.tie_break(id))};
}

template <class Row>
void place_first(World& world, FoodTable<Row>& food, Purpose purpose) {
    const std::vector<Vec2>& given = food.settings().places;
    for (Id id = 0; id < food.settings().count; ++id) {
        Random random = stream_for(world, purpose, id);
        food.rows.set({{id, id < std::ssize(given) ? given[id] : place_for(world, food, random)}});
    }
}

template <class Row>
void regrow_eaten(World& world, FoodTable<Row>& food, Purpose purpose) {
    const Tick due = world.tick() - world.scenario().ticks(food.settings().regrow);
    while (const std::optional<Id> id = food.next_eaten_by(due)) {
        Random random = stream_for(world, purpose, *id);
        food.plant(*id, place_for(world, food, random));
        world.mass += food.mass_of_one();
    }
}

}  // namespace

void place_first_food(World& world) {
    place_first(world, world.pellets, Purpose::pellets);
    place_first(world, world.viruses, Purpose::viruses);
}

void regrow_food(World& world) {
    if (world.mass >= most_mass) return;
    if (world.pellets_eaten < most_pellets_eaten)
        regrow_eaten(world, world.pellets, Purpose::pellets);
    regrow_eaten(world, world.viruses, Purpose::viruses);
}

}  // namespace ringfall::cells
