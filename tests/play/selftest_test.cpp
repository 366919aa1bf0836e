#include "play/selftest.hpp"

#include "play/games.hpp"
#include "play/toy_mode.hpp"
#include "replay/matches.hpp"

using namespace ringfall;
using testing::Leak;

namespace {

// The tick at which each failed check failed.
std::map<std::string_view, Tick> failures_of(Leak leak) {
    const Map map(flat_layers({metres(10), metres(10)}, metres(1)));
    Scenario scenario{.groups = {{.count = 3}}, .rules = testing::toy_rules(leak)};
    resolve(scenario, map);
    std::map<std::string_view, Tick> failures;
    for (const SelfCheck& check : selftest(scenario, *testing::toy_bot_config(leak), 1)) {
        if (check.failed_at) failures[check.name] = *check.failed_at;
    }
    return failures;
}

}  // namespace

TEST_CASE("selftest passes a sound mode") {
    CHECK(failures_of(Leak::nothing).empty());
}

TEST_CASE("selftest finds a flag left out of the snapshot") {
    CHECK(failures_of(Leak::flag) ==
          std::map<std::string_view, Tick>{{"restore", 11}, {"rejoin", 21}});
}

TEST_CASE("selftest finds a cache that decides a result") {
    CHECK(failures_of(Leak::stale_cache).at("caches") == 2);
}

TEST_CASE("selftest finds an observer that warms a cache") {
    CHECK(failures_of(Leak::observer).at("commands") == 1);
}

TEST_CASE("selftest finds an id counter, or a bot's memory, kept between matches") {
    CHECK(failures_of(Leak::shared_counter).at("repeat") == 0);
    CHECK(failures_of(Leak::bot_memory).at("repeat") == 1);
}

TEST_CASE("selftest reports a broken invariant") {
    CHECK(failures_of(Leak::bad_invariant).at("invariants") == 7);
}

TEST_CASE("the golden scenarios keep all their state in their tables") {
    for (const GoldenMatch& match : testing::golden_matches()) {
        const GamePtr game = load_game(match.scenario, match.overrides);
        for (const SelfCheck& check : selftest(game->scenario, *game->bot_config, match.seed, 3)) {
            CAPTURE(match.replay, check.name, check.message, check.failed_at.value_or(none));
            CHECK_FALSE(check.failed_at);
            CHECK(check.ticks > 10);
        }
    }
}
