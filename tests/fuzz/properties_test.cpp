#include <cstdlib>

#include "fuzz/random_scenario.hpp"
#include "modes/modes.hpp"
#include "play/fork.hpp"
#include "play/games.hpp"
#include "replay/verify.hpp"
#include "support/catch.hpp"

using namespace ringfall;

namespace {

constexpr RecordOptions many_chunks{.keyframe_ticks = 16, .block_ticks = 25};

Seed number_from(const char* variable, Seed otherwise) {
    const char* const text = std::getenv(variable);
    return text != nullptr ? std::stoull(text) : otherwise;
}

void require_verified(const Replay& replay) {
    const Verdict verdict = Verifier().verify(replay);
    CAPTURE(verdict.tick, verdict.message);
    REQUIRE(verdict.ok());
    REQUIRE(verdict.ticks == replay.ticks());
}

Replay forked(const Replay& parent, const ForkRequest& request) {
    std::string bytes;
    ForkedMatch(parent, request).record([&](std::string_view part) { bytes += part; }, many_chunks);
    return Replay(bytes);
}

void check_game(const Game& game, Seed seed) {
    std::string bytes;
    std::vector<Snapshot> states;
    const auto watch = [&](const Match& match, std::span<const Command>) {
        if (const auto broken = match.broken_invariant()) FAIL(match.tick() << ": " << *broken);
        states.push_back(snapshot_of(match));
    };
    record(game, seed, [&](std::string_view part) { bytes += part; }, many_chunks, watch);
    const Replay replay(bytes);
    require_verified(replay);

    Random random{seed};
    Playback playback(replay, game.level);
    for (int seeks = 0; seeks < 6; ++seeks) {
        const Tick tick = random.between(0, replay.ticks());
        playback.seek(tick);
        CAPTURE(tick);
        REQUIRE((playback.state() == states[tick]));
    }

    const Tick tick = random.between(0, replay.ticks());
    CAPTURE(tick);
    const std::vector<Hash> hashes = replay.hashes();
    REQUIRE((forked(replay, {tick}).hashes() == hashes));
    const Replay other = forked(replay, {.tick = tick, .seed = random.next()});
    REQUIRE(other.ticks() >= tick);
    REQUIRE(std::equal(hashes.begin(), hashes.begin() + tick + 1, other.hashes().begin()));
    require_verified(other);
}

}  // namespace

TEST_CASE("the busy scenarios leave out no mode") {
    const std::vector<Json> scenarios = fuzz::busy_scenarios();
    for (const Mode& mode : modes()) {
        CHECK(std::ranges::any_of(scenarios, [&](const Json& scenario) {
            return scenario.value("mode", "royale") == mode.name;
        }));
    }
}

TEST_CASE("random valid scenarios keep their invariants, and record, verify, seek and fork") {
    const Seed first = number_from("RINGFALL_FIRST_SEED", 0);
    const Seed count = number_from("RINGFALL_SCENARIOS", 20);
    for (Seed seed = first; seed < first + count; ++seed) {
        CAPTURE(seed);
        const GamePtr game = fuzz::random_game(seed, 120);
        CAPTURE(to_line(game->resolved));
        check_game(*game, seed);
    }
}
