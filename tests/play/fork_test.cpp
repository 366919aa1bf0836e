#include "play/fork.hpp"

#include "modes/bots.hpp"
#include "play/games.hpp"
#include "replay/diff/diff.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"

using namespace ringfall;

namespace {

Replay forked(const Replay& parent, const ForkRequest& request, std::size_t warnings = 0) {
    ForkedMatch forked_match(parent, request);
    std::string bytes;
    forked_match.record([&bytes](std::string_view part) { bytes += part; }, testing::dense);
    CAPTURE(forked_match.warnings());
    CHECK(forked_match.warnings().size() == warnings);
    CHECK(Verifier().verify(bytes).message.empty());
    return Replay(bytes);
}

}  // namespace

TEST_CASE("an unchanged fork is its parent, wherever it starts") {
    for (const GoldenMatch& match : testing::golden_matches()) {
        const Replay parent(play_afresh(match));
        for (const Tick tick : {0, parent.ticks() / 3, parent.ticks()}) {
            const Replay fork = forked(parent, {tick});
            CAPTURE(match.replay, tick);
            CHECK(fork.hashes() == parent.hashes());
            CHECK(fork.header().forks.at(0).parent == parent.checksum());
        }
    }
}

TEST_CASE("a change holds from the fork's tick on, and a fork can be forked and sought") {
    const Replay parent(record_bytes(*testing::small_game(), 1));
    const Replay reseeded = forked(parent, {.tick = 40, .seed = 7});
    CHECK(compare_replays(parent, reseeded).tick == 41);
    CHECK(reseeded.result()->seed == 7);

    const Replay shorter = forked(reseeded, {60, {"time_limit=4"}});
    CHECK(shorter.ticks() == 80);
    CHECK(compare_replays(reseeded, shorter).tick == 80);
    CHECK(Verifier(built_in_bots).verify(shorter).ok());
    for (const Tick tick : {20, 40, 70})
        CHECK(forked(shorter, {tick}).hashes() == shorter.hashes());

    Playback playback(shorter);
    for (const Tick tick : {80, 41, 40, 61, 3, 60, 0, 79}) {
        playback.seek(tick);
        CHECK(playback.faithful());
    }
}

TEST_CASE("a fork warns when this build's bots or rules are not the parent's") {
    const GamePtr game = testing::small_game();
    Header header = header_of(*game, 1);
    header.scenario["agents"][1]["bot"] = "idle";
    const Replay other_bots(testing::record_as(header, *game, {}));
    CHECK(compare_replays(other_bots, forked(other_bots, {60}, 1)).tick.value_or(61) > 60);

    const testing::Plant plant{{10, 90}, 0, 4};
    forked(Replay(testing::record_as(header_of(*game, 1), *game, {}, plant)), {60}, 1);
}

TEST_CASE("a fork refuses another map, mode, tick rate or roster") {
    const Replay parent(record_bytes(*testing::small_game(), 1));
    const auto fork_with = [&parent](const std::string& change) {
        ForkedMatch(parent, {10, {change}});
    };
    CHECK_THROWS_WITH(fork_with("map.size=[300,300]"), mentions("cannot change the map"));
    CHECK_THROWS_WITH(fork_with("mode=tanks"), mentions("cannot change the mode"));
    CHECK_THROWS_WITH(fork_with("tick_rate=10"), mentions("cannot change the tick rate"));
    CHECK_THROWS_WITH(fork_with("rules_revision=1"), mentions("cannot change the rules revision"));
    CHECK_THROWS_WITH(fork_with("agents.0.count=3"), mentions("cannot change the roster"));
    CHECK_THROWS_WITH(fork_with("team_size=2"), mentions("cannot change the roster"));
    CHECK_THROWS_WITH(fork_with("seed=2"), mentions("--seed"));
    CHECK_THROWS_WITH(ForkedMatch(parent, {parent.ticks() + 1}), mentions("the replay's last"));
}
