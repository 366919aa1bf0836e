#include "io/json_text.hpp"
#include "play/games.hpp"
#include "replay/format/bytes.hpp"
#include "replay/format/keyframe.hpp"
#include "replay/format/land.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"
#include "support/games.hpp"

using namespace ringfall;

TEST_CASE("a bullet crosses the largest map from corner to corner") {
    const GamePtr game = testing::game_from(R"({"map": {"size": [16384, 16384], "cell_size": 256},
        "bullets": [{"position": [0, 0], "velocity": [3000, 3000], "damage": 100000}],
        "agents": [{"position": [16380, 16380], "health": 100000, "bot": "idle"}]})");
    const Replay replay(record_bytes(*game, 1));
    CHECK(replay.result()->agents[0].death_tick == 110);  // 16,380 / 3,000 s, rounded up
    CHECK(Verifier().verify(replay).ok());
}

TEST_CASE("the longest match at the highest tick rate ends on its very tick") {
    const GamePtr game = testing::game_from(R"({"map": {"size": [16384, 16384], "cell_size": 256},
        "tick_rate": 240, "time_limit": 86400, "lag_compensation": {},
        "circles": {"start": {"center": [8000, 8000], "radius": 32000},
                    "phases": [{"shrink": 86400, "center": [8000, 8000], "radius": 0, "dps": 24}]},
        "agents": [{"position": [1, 1], "bot": "idle"}]})");
    const std::unique_ptr<Match> match = start_match(game->scenario, 1);
    Snapshot state = snapshot_of(*match);
    const Tick last = 86'400 * 240;
    state[0][*index_named(game->scenario.schema.tables[0].fields, "tick")] = last - 240;
    restore(*match, state);
    while (!match->over()) match->step({});
    CHECK(match->tick() == last);
    CHECK(match->progress().outcome == Outcome::timeout);
    const std::size_t agents = *index_named(game->scenario.schema.tables, "agents");
    const std::size_t health = *index_named(game->scenario.schema.tables[agents].fields, "health");
    CHECK(snapshot_of(*match)[agents][health] == 76 * one);
}

TEST_CASE("a match of the most agents records and verifies") {
    const GamePtr game = testing::game_from(R"({"map": {"size": [4000, 4000], "cell_size": 100},
        "time_limit": 0.1, "agents": [{"count": 10000, "bot": "random"}]})");
    const Replay replay(record_bytes(*game, 1));
    CHECK(replay.result()->agent_ticks == 20'000);
    CHECK(Verifier().verify(replay).ok());
}

TEST_CASE("a chunk that describes too much is refused before it is decoded") {
    constexpr std::size_t values = (1 << 24) + 1;
    std::string keyframe;
    put_count(keyframe, values);
    keyframe.append(values, '\0');
    CHECK_THROWS_WITH(decode_keyframe(keyframe, {}, {{"table", {{"id"}}}}),
                      mentions("more than the 16777216 values allowed"));

    MapLayers layers = flat_layers(1, 1, one);
    layers.loot_points.resize(100'001);
    CHECK_THROWS_WITH(decode_land(encode_land(layers)), mentions("allowed: up to 100000"));
    layers.loot_points = {{one + 1, 0}};
    CHECK_THROWS_WITH(decode_land(encode_land(layers)), mentions("off the map"));
}
