#include "engine/state/snapshot.hpp"
#include "engine/state/state_hash.hpp"
#include "modes/cells/perception/senses.hpp"
#include "support/dish.hpp"

using namespace ringfall;
using namespace ringfall::cells;
using namespace testing;

namespace {

std::string busy_dish(std::string_view index = "grid") {
    return fmt::format(R"("index": {{"kind": "{}"}}, "team_size": 2,
        "pellets": {{"count": 200, "regrow": 1}}, "splitting": {{"merge_after": 1}},
        "viruses": {{"count": 6, "radius": 12, "regrow": 2}},
        "agents": [{{"count": 6, "radius": 41.2345}}, {{"count": 24, "radius": 11}}])",
                       index);
}

// Any kind, for any agent or none, with any values.
std::vector<Command> wild_commands(Random& random) {
    std::vector<Command> commands(3);
    for (Command& command : commands) {
        command.kind = random.between(-1, 4);
        for (std::int32_t& value : command.values)
            value = random.chance(percent(80)) ? random.below(metres(1000))
                                               : random.between(INT32_MIN, INT32_MAX);
        command.values[0] = random.between(-2, 32);
    }
    return commands;
}

Area mass_of_cells(const World& world) {
    Area sum = 0;
    for (const Blob& blob : world.blobs) sum += square(blob.radius) + blob.surplus;
    return sum;
}

}  // namespace

TEST_CASE("cells have exactly their first mass plus that of their food, whatever is ordered") {
    std::map<std::string, int> events;
    for (Seed seed = 0; seed < 8; ++seed) {
        Dish dish(busy_dish(), seed);
        Random random{seed};
        Area expected = 6 * square(fixed(41.2345)) + 24 * square(metres(11));
        while (dish.match().tick() < 500 && !dish.match().over()) {
            dish.match().step(wild_commands(random));
            const Tick now = dish.match().tick();
            expected += square(metres(3)) *
                        std::ranges::count(dish.world.pellets.rows, now, &Food::eaten_tick);
            expected += square(metres(12)) *
                        std::ranges::count(dish.world.viruses.rows, now, &Food::eaten_tick);
            REQUIRE(mass_of_cells(dish.world) == expected);
            REQUIRE(dish.match().broken_invariant().value_or("none") == "none");
            for (const Event& event : dish.match().events())
                ++events[dish.match().scenario().schema.events[event.kind].name];
        }
    }
    for (const char* kind : {"eat", "kill", "split", "burst", "merge"}) CHECK(events[kind] > 20);
}

TEST_CASE("the invariants notice mass that comes from nowhere") {
    const Dish dish(R"("pellets": {"count": 1}, "agents": [{}])");
    dish.world.blobs[0].surplus += 1;
    CHECK(dish.match().broken_invariant() == "mass was made or lost");
}

TEST_CASE("a match of cells is the same with either index, and after its state is restored") {
    Dish grid(busy_dish("grid"));
    Dish tree(busy_dish("quadtree"));
    for (int part = 0; part < 30; ++part) {
        grid.let_bots_play(13);
        tree.let_bots_play(13);
        REQUIRE(hash_of(grid.match()) == hash_of(tree.match()));
        restore(tree.match(), snapshot_of(grid.match()));
    }
    CHECK(!grid.all<Eaten>().empty());
}

TEST_CASE("a damaged state of cells is refused, or else safe to play on") {
    Dish dish(busy_dish());
    dish.let_bots_play(60);
    const Snapshot whole = snapshot_of(dish.match());
    Random random{1};
    int refused = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Snapshot damaged = whole;
        TableData& table = damaged[random.below(damaged.size())];
        const std::array values{INT32_MIN, -1, 0, 1, 99, INT32_MAX};
        const std::int32_t value = values[random.below(values.size())];
        table[random.below(table.size())] = value;
        try {
            restore(dish.match(), damaged);
        } catch (const Error&) {
            ++refused;
            continue;
        }
        for (int tick = 0; tick < 3 && !dish.match().over(); ++tick)
            dish.match().step(wild_commands(random));
        REQUIRE(dish.match().broken_invariant().value_or("none") == "none");
    }
    CHECK(refused > 100);
}

TEST_CASE("food stops growing before a radius can overflow") {
    Dish dish(R"("pellets": {"count": 60, "radius": 1000, "regrow": 0},
                 "agents": [{"position": [500, 500], "radius": 2000, "bot": "hunter"}])");
    dish.let_bots_play(400);
    CHECK(dish.radius(0) >= 16'000);
    CHECK(dish.radius(0) < 16'000 * std::sqrt(2));
}

TEST_CASE("an agent sees its mates, and what is within 120 m and three of its radii") {
    const Dish dish(R"("pellets": {"places": [[650, 500], [651, 500]]}, "agents": [
        {"team": "a", "position": [500, 500]}, {"team": "a", "position": [0, 0]},
        {"position": [500, 750], "radius": 100}, {"position": [500, 339]}])");
    Observation seen;
    REQUIRE(look_at_self(dish.match(), 0, seen));
    look_at_mates(dish.match(), seen);
    look_at_enemies(dish.match(), seen);
    look_at_pellets(dish.match(), seen);
    CHECK(seen.pellets == std::vector{at(650, 500)});
    CHECK(seen.mates.size() == 1);
    REQUIRE(seen.enemies.size() == 1);
    CHECK(seen.enemies[0].owner == 2);
}

TEST_CASE("a scenario of cells that cannot be played says why") {
    CHECK_THROWS_WITH(Dish(R"("pellets": {"places": [[5, 1001]]}, "agents": [{}])"),
                      mentions("pellets.places.0"));
    CHECK_THROWS_WITH(Dish(R"("agents": [{"count": 65, "radius": 2000}])"),
                      mentions("one cell with a radius of 16000"));
    CHECK_THROWS_WITH(game_from(R"({"mode": "cells", "map": {"rows": ["..#"]}, "agents": [{}]})"),
                      mentions("an obstacle in column 2"));
}
