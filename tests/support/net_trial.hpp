#pragma once

#include "netsim/room.hpp"
#include "netsim/trial.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace testing {

// A room that a test plays tick by tick.
struct NetTrial {
    explicit NetTrial(std::string_view json, ringfall::net::Setup its_setup = {},
                      ringfall::Seed seed = 1)
        : game(ringfall::net::networked(*game_from(json), "test")),
          setup(std::move(its_setup)),
          room(*game->bot_config, seed, setup, metrics) {}

    void play(double seconds) {
        for (int left = game->scenario.ticks(fixed(seconds)); left > 0 && room.open(); --left)
            room.tick();
    }

    const ringfall::royale::World& world() const {
        return ringfall::royale::world_of(room.server().match());
    }

    // The players in a client's snapshot.
    std::vector<int> players_known_to(int peer) {
        std::vector<int> ids;
        room.client(peer).snapshot().for_each<ringfall::net::Player>(
            [&](const ringfall::net::Player& player) { ids.push_back(player.id); });
        return ids;
    }

    ringfall::GamePtr game;
    ringfall::net::Setup setup;
    ringfall::net::NetMetrics metrics;
    ringfall::net::Room room;
};

// Four squads of armed bots who last, among hills, woods and houses, with smoke and vehicles.
inline constexpr std::string_view long_fight = R"({
    "extends": "base", "flight": null, "airdrops": null, "team_size": 4, "time_limit": 40,
    "map": {"generate": "island", "size": [500, 500], "seed": 3},
    "vehicles": {"types": {"pickup": {"per_km2": 40}}},
    "loadout": {"m416": 1, "5.56mm": 600, "smoke": 2, "grenade": 2}, "handling": {"capacity": 999},
    "agents": [{"count": 16, "health": 1500}]})";

}  // namespace testing
