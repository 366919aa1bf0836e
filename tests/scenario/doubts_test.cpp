#include "play/games.hpp"
#include "support/catch.hpp"

// Valid keys that will not do what they say.

namespace {

std::string doubts_of(const std::string& scenario, const std::vector<std::string>& overrides) {
    const ringfall::GamePtr game = ringfall::load_game(scenario, overrides);
    std::string text;
    for (const auto& [path, doubt] : game->scenario.rules->doubts(game->scenario))
        text += fmt::format("{} {}\n", path, doubt);
    return text;
}

bool is_doubted(const std::string& key, const std::string& scenario,
                const std::vector<std::string>& overrides) {
    return doubts_of(scenario, overrides).find(key) != std::string::npos;
}

}  // namespace

TEST_CASE("a tick rate is doubted below the least at which its mode plays the same game") {
    const auto [mode, least] = GENERATE(std::pair("base", 4), std::pair("tanks", 10),
                                        std::pair("cells", 2), std::pair("pursuit", 15));
    const auto doubted_at = [scenario = std::string(mode)](int rate) {
        std::vector<std::string> overrides{fmt::format("tick_rate={}", rate)};
        if (scenario == "base")
            overrides.insert(overrides.end(), {"map.size=[200,200]", "agents=[{}]"});
        return is_doubted("tick_rate", scenario, overrides);
    };
    CHECK(doubted_at(least - 1));
    CHECK_FALSE(doubted_at(least));
}

TEST_CASE("cells that would leap over their food are doubted") {
    CHECK(is_doubted("They need 10 ticks", "cells", {"rules_revision=1", "tick_rate=9"}));
    CHECK(doubts_of("cells", {"rules_revision=1", "tick_rate=10"}).empty());
    CHECK(is_doubted("They need 50 ticks", "cells", {"speed.top=2000"}));
}

TEST_CASE("more loot spots, vehicles or beacons than will be placed are doubted") {
    const auto doubts_with = [](const std::string& change, const std::string& other = "seed=1") {
        return doubts_of("base", {"map.size=[1000,1000]", "agents=[{}]", change, other});
    };
    CHECK_THAT(doubts_with("loot.spots_per_km2=50001"), mentions("asks for 50001 spots"));
    CHECK_THAT(doubts_with("loot.spots_per_km2=50000"), !mentions("spots_per_km2"));
    CHECK_THAT(doubts_with("vehicles.types.pickup.per_km2=1000", "map.cell_size=20"),
               mentions("vehicles.types.pickup.per_km2 will give fewer"));
    CHECK_THAT(doubts_with("vehicles.types.pickup.per_km2=100", "map.cell_size=20"),
               !mentions("per_km2"));

    std::string places = "places=[";
    for (int i = 0; i < 300; ++i)
        places += fmt::format(R"({{"name": "p{0}", "center": [{0}, 500], "radius": 9}},)", 100 + i);
    places.back() = ']';
    CHECK_THAT(doubts_with(places, R"(redeploy={"beacons": {}})"), mentions("first 256 of 300"));
}
