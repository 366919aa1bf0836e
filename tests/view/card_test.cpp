#include "play/games.hpp"
#include "replay/matches.hpp"
#include "replay/playback.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/divergence.hpp"

// What the viewer says in words: what agents do and why, and how two runs differ.

namespace {

using namespace ringfall;
using namespace ringfall::viewer;

bool has_activity(const Clip& clip, AgentId agent, Tick tick) {
    return std::ranges::any_of(clip.activity_tracks, [&](const ActivityTrack& track) {
        return std::ranges::any_of(track.spells.lifetimes, [&](const Lifetime& spell) {
            return spell.first <= tick && tick <= spell.last &&
                   track.spells.sprite_at(spell, tick)[Channel::agent] == agent;
        });
    });
}

Replay small_replay(const std::vector<std::string>& overrides = {}) {
    return Replay(record_bytes(*testing::small_game(overrides), 3));
}

}  // namespace

TEST_CASE("in every mode, the living are doing something, and their bots say why") {
    const std::string mode = GENERATE("royale", "tanks", "cells", "pursuit");
    INFO(mode);
    const std::vector<std::string> brief{"time_limit=8"};
    const Replay replay =
        mode == "royale" ? small_replay() : Replay(record_bytes(*load_game(mode, brief), 1));
    const Clip clip = build_clip(replay, {.cards = true});
    for (Playback truth(replay, clip.level); !truth.at_end(); truth.step()) {
        if (truth.tick() % 20 != 0) continue;
        for (AgentId agent = 0; agent < std::ssize(replay.header().teams); ++agent) {
            if (truth.match().summary(agent).alive())
                REQUIRE(has_activity(clip, agent, truth.tick()));
        }
    }
    REQUIRE(clip.bot_reasons);
    REQUIRE_FALSE(clip.bot_reasons->empty());
    for (const std::vector<ReasonChange>& changes : *clip.bot_reasons) {
        REQUIRE_FALSE(changes.empty());
        REQUIRE_FALSE(changes.back().reason.text.empty());
        for (const auto& [tick, bot, reason] : changes) {
            INFO(reason.text);
            REQUIRE_FALSE(bot.empty());
            if (reason.text.find("{}") != std::string_view::npos) REQUIRE(reason.subject != none);
        }
    }
}

TEST_CASE("there are no reasons for commands that this build's bots would not give") {
    const std::string bytes = record_bytes(*testing::small_game(), 3);
    const Replay replay(testing::with_header_edited(
        bytes, [](Json& header) { header["scenario"]["agents"][0]["bot"] = "idle"; }));
    const Clip clip = build_clip(replay, {.cards = true});
    CHECK(clip.exact_until == replay.ticks());
    CHECK_FALSE(clip.bot_reasons);
}

TEST_CASE("two runs are compared by what differs first") {
    const std::string pair =
        R"(agents=[{"bot": "idle", "position": [90, 90]}, {"name": "ada", "bot": "idle", "position": [110, 90]}])";
    const Replay plain = small_replay({pair});
    CHECK_FALSE(compare_runs(plain, plain).divergence);

    SECTION("an agent") {
        const RunComparison comparison =
            compare_runs(plain, small_replay({pair, "agents.1.position=[110, 95]"}));
        REQUIRE(comparison.divergence);
        CHECK(comparison.divergence->agent == 1);
        const Difference& first = comparison.divergence->differences.at(0);
        CHECK(first.what == "bodies.position.y of ada");
        CHECK(first.values == std::array<std::string, 2>{"90 m", "95 m"});
        CHECK(comparison.settings.at(0).what.starts_with("agents.1.position"));
    }
    SECTION("a thing of nobody's, in one run only") {
        const std::string stray =
            R"(bullets=[{"time": 1, "position": [20, 30], "velocity": [10, 0]}])";
        const auto divergence = compare_runs(plain, small_replay({pair, stray})).divergence;
        REQUIRE(divergence);
        CHECK(divergence->agent == none);
        CHECK(divergence->place == Vec2{metres(20), metres(30)});
        CHECK(divergence->differences.at(0).values ==
              std::array<std::string, 2>{"absent", "present"});
    }
}
