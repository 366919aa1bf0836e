#include "netsim/catalogue.hpp"
#include "support/net_trial.hpp"

using namespace ringfall;
using namespace ringfall::net;

namespace {

// Experts in the open, who fight for as long as the match lasts.
constexpr std::string_view shooting_range = R"({
    "extends": "base", "flight": null, "airdrops": null, "loot": null, "vehicles": null,
    "map": {"size": [120, 120]}, "time_limit": 120,
    "loadout": {"m416": 1, "5.56mm": 900}, "handling": {"capacity": 999},
    "agents": [{"count": 12, "health": 100000, "bot": {"name": "survivor", "skill": "expert"}}]})";

}  // namespace

TEST_CASE("each cheat is flagged for what it is, and no honest expert on a bad link") {
    const GamePtr game = networked(*testing::game_from(shooting_range), "test");
    const Setup setup{.conditions = {.jitter = 15 * millisecond,
                                     .loss = percent(10),
                                     .reorder = percent(5),
                                     .outages = {{10 * second, 14 * second}}},
                      .cheaters = 4};
    const Figures figures = play_rooms(*game, {1, 12}, setup);
    const Detection found = detection_of(figures);
    using Counts = std::array<std::int64_t, 5>;
    const auto flagged = [&](Cheat cheat) {
        return found.by_cheat[static_cast<int>(cheat)].by_suspicion;
    };
    CHECK(flagged(Cheat::speed) == Counts{12, 0, 0, 0, 0});
    // These two show only in shots, so a cheater who keeps out of fights may pass.
    const std::int64_t fast = flagged(Cheat::fire_rate)[1];
    const std::int64_t backdated = flagged(Cheat::timestamps)[2];
    CHECK(std::min(fast, backdated) >= 10);
    CHECK(flagged(Cheat::fire_rate) == Counts{0, fast, 0, 0, 0});
    CHECK(flagged(Cheat::timestamps) == Counts{0, 0, backdated, 0, 0});
    // Both signs of an aimbot are statistical. On this link, its turns give away about two in
    // three.
    const auto [fast_clock, fast_trigger, false_timestamps, headshots, snaps] = flagged(Cheat::aim);
    CHECK(fast_clock + fast_trigger + false_timestamps == 0);
    CHECK(headshots >= 10);
    CHECK(snaps >= 4);
    CHECK(found.honest.players == 96);
    CHECK(found.honest.flagged == 0);
    CHECK(figures.metrics.inputs_rejected > 100);
}

TEST_CASE("a fast clock makes nobody faster") {
    const Setup setup{.cheaters = 1, .cheats = {Cheat::speed}};
    testing::NetTrial trial(R"({"agents": [{"position": [5, 5], "speed": 4,
        "bot": {"name": "waypoints", "points": [[195, 5]]}}]})",
                            setup);
    trial.play(5);
    const Length before = trial.world().position(0).x;
    trial.play(20);
    CHECK(trial.room.client(0).frame() == 625);
    CHECK(trial.world().position(0).x - before == metres(80));
}

TEST_CASE("a false timestamp buys no more than the slack") {
    Setup setup{.conditions = {.round_trip = 20 * millisecond, .jitter = 0},
                .cheaters = 12,
                .cheats = {Cheat::timestamps}};
    testing::NetTrial trial(shooting_range, setup);
    trial.play(10);
    REQUIRE(trial.metrics.rewind.count() > 50);
    // It claims at least 220 ms. A round trip, interpolation, the slack and a tick allow 200.
    CHECK(trial.metrics.rewind.max() <= 2000);
}

TEST_CASE("the headshot z-score is the binomial one") {
    // (40 - 20) / sqrt(100 * 0.2 * 0.8)
    CHECK(headshot_z({100, 40}, {1000, 200}) == 500);
    CHECK(headshot_z({100, 12}, {1000, 200}) == -200);
    CHECK(headshot_z({0, 0}, {1000, 200}) == 0);
}
