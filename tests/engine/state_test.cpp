#include "engine/state/state_hash.hpp"
#include "support/property.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

struct Forgetful {
    static constexpr std::string_view name = "forgetful";
    Id id = 0;
    std::int32_t kept = 0;
    std::int32_t forgotten = 0;

    void declare(Fields& f) const {
        f.add("id", id);
        f.add("kept", kept);
    }
};

const char* const busy_scenario =
    R"({"extends": "base", "map": {"size": [150, 150]}, "team_size": 2, "agents": [{"count": 8}],
    "flight": {"altitude": 30}, "lag_compensation": {}, "shields": {"recharge": 2}, "redeploy": {"delay": 2}, "loot": {"spots_per_km2": 3000},
    "loadout": {"akm": 1, "flare-gun": 1, "7.62mm": 60, "grenade": 2, "molotov": 1, "bandage": 3},
    "vehicles": {"types": {"pickup": {"per_km2": 1000}}}, "circles": {"phases": [{"wait": 20, "shrink": 20}, {"radius": 0}]}})";

}  // namespace

TEST_CASE("a member that is left out of its declaration is caught") {
    CHECK_THROWS_WITH(layout_of<Forgetful>(), mentions("not declared"));
}

TEST_CASE("every table of the world is in its list") {
    const Trial trial(R"({"agents": [{}]})");
    const World& world = trial.world();
    // The tables lie side by side, from the first to the first derived member.
    const auto span = reinterpret_cast<const std::byte*>(&world.kits) -
                      reinterpret_cast<const std::byte*>(&world.progress);
    const std::size_t listed = sizeof world.progress + sizeof world.streams + sizeof world.bodies +
                               sizeof world.zone + sizeof world.plane + 2 * sizeof world.items +
                               (trial.match().tables().size() - 7) * sizeof world.agents;
    CHECK(static_cast<std::size_t>(span) == listed);
}

TEST_CASE("the incremental hash is the full hash, and one unit in any field changes it") {
    Trial trial(busy_scenario);
    StateHasher hasher(trial.match());
    for (int second = 0; second < 30; ++second) {
        REQUIRE(hasher() == hash_of(trial.match()));
        trial.let_bots_play(1);
    }
    const std::vector<Layout>& layouts = trial.world().scenario.schema.tables;
    Snapshot state = snapshot_of(trial.match());
    REQUIRE(hash_of(state, layouts) == hasher());
    for (std::size_t table = 0; table < state.size(); ++table) {
        for (std::size_t cell = 0;
             cell < std::min(state[table].size(), layouts[table].fields.size()); ++cell) {
            ++state[table][cell];
            CHECK(hash_of(state, layouts) != hasher());
            --state[table][cell];
        }
    }
}

TEST_CASE("no command, however wild, breaks an invariant") {
    const GamePtr game = game_from(busy_scenario);
    const int kinds = narrow(std::ssize(game->scenario.schema.commands));
    for (Seed seed = 0; seed < 10; ++seed) {
        const auto match = start_match(game->scenario, seed);
        Random random{seed};
        std::vector<Command> commands(3);
        while (!match->over() && match->tick() < 1500) {
            for (Command& command : commands) {
                command.kind = random.between(-1, kinds);
                for (std::int32_t& value : command.values) {
                    const std::int32_t bound =
                        std::array{1, 45, metres(150), INT32_MAX}[random.below(4)];
                    value = random.between(bound == INT32_MAX ? INT32_MIN : -1, bound);
                }
                command.values[0] = random.between(-1, 8);
            }
            match->step(commands);
            if (const auto broken = match->broken_invariant()) FAIL(*broken);
        }
        CHECK(match->tick() > 100);
    }
}

TEST_CASE("the invariants notice an agent in a wall and a doubled item") {
    Trial trial(
        R"({"map": {"rows": [".#"]}, "ammunition": {"round": {}}, "loadout": {"round": 5}, "agents": [{}]})");
    auto& world = const_cast<World&>(trial.world());
    CHECK_FALSE(trial.match().broken_invariant());
    world.items.set({.id = 1, .kind = 0, .count = 5});
    CHECK_THAT(trial.match().broken_invariant().value_or(""), mentions("10 of round, not 5"));
    world.bodies.place(0, at(6, 2));
    CHECK_THAT(trial.match().broken_invariant().value_or(""), mentions("inside a wall"));
}
