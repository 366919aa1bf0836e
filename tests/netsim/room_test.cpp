#include "modes/royale/perception/perception.hpp"
#include "net/client/observe.hpp"
#include "netsim/figures_json.hpp"
#include "replay/verify.hpp"
#include "support/net_trial.hpp"

using namespace ringfall;
using namespace ringfall::net;
using testing::NetTrial;
using testing::real;

namespace {

// Agent 1 is behind the wall from agent 0, and agent 2 sees both.
std::string around_a_wall(std::string_view teams_and_bots) {
    return fmt::format(R"({{"map": {{"rows": ["..#..", "..#..", ".....", ".....", ".....", "....."],
        "cell_size": 4}}, {}}})",
                       teams_and_bots);
}

Json without_timings(Json json) {
    for (const char* key : {"tick_ms", "input_ms", "physics_ms", "review_ms", "aoi_push_ms"})
        json.erase(key);
    return json;
}

const LinkConditions storm{.round_trip = 150 * millisecond,
                           .jitter = 20 * millisecond,
                           .loss = percent(5),
                           .reorder = percent(5),
                           .duplicate = percent(5),
                           .damage = percent(2)};

}  // namespace

TEST_CASE("a hidden enemy is only heard, unless a mate sees it") {
    const bool mates = GENERATE(false, true);
    NetTrial trial(around_a_wall(fmt::format(
        R"("agents": [{{"position": [2, 2], "team": "a", "bot": "idle"}},
            {{"position": [18, 1], "speed": 1, "bot": {{"name": "waypoints", "points": [[18, 6]]}}}},
            {{"position": [10, 22], "team": "{}", "bot": "idle"}}])",
        mates ? "a" : "b")));
    trial.play(1);
    CHECK(trial.players_known_to(0) == (mates ? std::vector{1, 2} : std::vector{2}));
    CHECK(trial.players_known_to(2) == std::vector{0, 1});

    VisibilityCache visibility(trial.world(), 2);
    visibility.refresh();
    CHECK_FALSE(visibility.sees(0, 1));
    CHECK_FALSE(visibility.sees(0, 1));  // now from the cache
    std::vector<Noise> noises;
    visibility.sounds().collect(0, none, noises);
    REQUIRE(noises.size() == 1);
    CHECK(sound_of(noises[0]).direction == 0);
    CHECK(sound_of(noises[0]).distance == metres(20));
    CHECK(trial.metrics.leaks == 0);
}

TEST_CASE("a client observes what a bot beside the match does, in every part") {
    NetTrial trial(R"({"extends": "base", "flight": null, "map": {"size": [200, 200]},
        "loot": {"spots_per_km2": 20000}, "airdrops": null, "vehicles": {"placed": [{"type": "pickup", "position": [60, 52]}]},
        "circles": {"revealed": true, "phases": [{"wait": 0.5, "shrink": 99, "radius": 140}, {"radius": 0}]},
        "loadout": {"akm": 1, "bandage": 2}, "team_size": 2,
        "agents": [{"position": [50, 50], "bot": "idle"}, {"position": [55.1234, 50], "bot": "idle"},
            {"position": [60, 70], "bot": "idle"}]})");
    trial.play(2);
    const Client& client = trial.room.client(0);
    const Match& match = trial.room.server().match();
    royale::Observation local;
    royale::RoyalePerception perception(match, 1);
    perception.sleep(0, 0);
    perception.wake(match);
    perception.observe(match, 0, local);
    REQUIRE((!local.items.empty() && !local.vehicles.empty() && local.revealed));
    REQUIRE((local.stacks.size() == 2 && local.mates.size() == 1 && local.enemies.size() == 1));

    royale::Observation remote;
    royale::Kit kit;
    REQUIRE(observe(client, match.scenario(), {.items = true, .vehicles = true}, remote, kit));
    list_enemies(client, match.scenario(), client.view(), remote.enemies);
    remote.zone->now = remote.zone->at(local.tick);  // the client is a little ahead
    royale::for_each_part([&](std::string_view name, auto part) {
        CAPTURE(name);
        CHECK(std::ranges::equal(std::as_bytes(rows_in(local.*part)),
                                 std::as_bytes(rows_in(remote.*part))));
    });
}

TEST_CASE("nothing leaks or desyncs in a storm, and the audit fires without culling") {
    Setup setup{.conditions = storm};
    setup.config = GENERATE(NetConfig{}, NetConfig{.culling = false},
                            NetConfig{10, 1, 1024, least_mtu, 0, true});
    NetTrial trial(testing::long_fight, setup);
    trial.play(99);
    const NetMetrics& metrics = trial.metrics;
    CHECK((metrics.leaks > 0) == !setup.config.culling);
    CHECK(metrics.desyncs == 0);
    CHECK(metrics.rewind_error.count() > 100);
    CHECK(metrics.hashes_checked > 480);
    CHECK(metrics.update_bytes.max() <= setup.config.burst_cap);
    CHECK((metrics.packets_recovered > 0) == (setup.config.parity_group > 0));
    CHECK(metrics.packets_malformed ==
          Approx(0.02 * 0.95 * static_cast<double>(metrics.packets_down + metrics.packets_up))
              .epsilon(0.2));
}

TEST_CASE("smoke hides an enemy from the server's culling, and from the audit") {
    const bool culling = GENERATE(true, false);
    NetTrial trial(R"({"loadout": {"smoke": 1},
        "throwables": {"smoke": {"effect": "smoke", "fuse": 1, "radius": 9, "duration": 5}},
        "agents": [{"position": [50, 50], "bot": "idle"},
            {"position": [90, 50], "speed": 1, "bot": {"name": "waypoints", "points": [[190, 50]]}}]})",
                   {.config = {.culling = culling}});
    trial.play(1);
    CHECK(trial.players_known_to(0) == std::vector{1});
    CHECK(trial.metrics.leaks == 0);
    trial.room.client(0).order(royale::Commands::pack(royale::Throw{0, 0, 0, 0, percent(30)}));
    trial.play(3);
    CHECK(trial.players_known_to(0).empty() == culling);
    CHECK((trial.metrics.leaks == 0) == culling);
    trial.play(5);
    CHECK(trial.players_known_to(0) == std::vector{1});
}

TEST_CASE("a vehicle is no longer sent once a hidden enemy is in it") {
    NetTrial trial(around_a_wall(R"("vehicles": {"types": {"car": {"per_km2": 0}},
            "placed": [{"type": "car", "position": [18, 3]}]},
        "agents": [{"position": [2, 2], "bot": "idle"}, {"position": [18, 2], "bot": "idle"}])"));
    trial.play(1);
    constexpr auto vehicles = &royale::Observation::vehicles;
    CHECK(trial.room.client(0).snapshot().find(vehicles, 0));
    trial.room.client(1).order(royale::Commands::pack(royale::Mount{1, 0}));
    trial.play(1);
    CHECK_FALSE(trial.room.client(0).snapshot().find(vehicles, 0));
    CHECK(trial.room.client(1).snapshot().find(vehicles, 0).value().riders == 1);
    CHECK(trial.metrics.leaks == 0);

    Audit audit(trial.world(), 9);
    audit.record();
    const std::array sent{ClientSnapshot::Version{.entity = {kind_of(vehicles), {0}}}};
    audit.check(0, {.tick = trial.world().tick(), .subject = 0}, sent, trial.metrics);
    CHECK(trial.metrics.leaks == 1);
}

TEST_CASE("another mode is refused") {
    const Mode mode{"chess"};
    CHECK_THROWS_WITH(networked(Game{&mode}, "x.json"), mentions("\"chess\"; allowed: royale"));
}

TEST_CASE("the audit counts a position that is not the true one") {
    NetTrial trial(R"({"agents": [{"count": 2, "position": [5, 5], "bot": "idle"}]})");
    Audit audit(trial.world(), 9);
    audit.record();
    const std::array versions{
        ClientSnapshot::Version{1, 0, false, Entities::pack(Player{1, {500, 500}})},
        ClientSnapshot::Version{1, 0, false, Entities::pack(Player{1, {502, 500}})}};
    audit.check(0, {.subject = 0}, versions, trial.metrics);
    CHECK(trial.metrics.desyncs == 1);
}

TEST_CASE("rewinding finds a runner where the shooter saw it") {
    const int round_trip = GENERATE(50, 150, 400);
    const Setup setup{.conditions = {.round_trip = round_trip * millisecond, .jitter = 0}};
    NetTrial trial(R"({"weapons": {"gun": {"damage": 0.1}}, "loadout": {"gun": 1},
        "bots": {"temperaments": {"t": {"personal_space": 200, "rush": 0}}},
        "agents": [{"position": [100, 150]}, {"position": [10, 100], "speed": 5,
            "bot": {"name": "waypoints", "points": [[190, 100]]}}]})",
                   setup);
    trial.play(30);
    const NetMetrics& metrics = trial.metrics;
    REQUIRE(metrics.rewind_error.count() > 30);
    CHECK(metrics.round_trip.percentile(50) == near(round_trip * 10, 1));

    // The snapshot is a round trip and 100 ms old, less the part of a tick until the next step.
    // At 5 mm a millisecond, that is the error without rewinding. Rewinding takes 300 ms off it.
    const auto late = metrics.uncompensated_error.percentile(50);
    CHECK(late == near(5 * (round_trip + 75), 5 * 25 + 10));
    CHECK(metrics.rewind_error.percentile(95) == near(std::max<double>(0, late - 1500), 12));
    CHECK((metrics.rewinds_clamped > 0) == (round_trip == 400));
}

TEST_CASE("a client predicts its own walk along walls, and never waits for the server") {
    NetTrial trial(around_a_wall(R"("agents": [{"position": [2, 2], "bot": {"name": "waypoints",
        "points": [[11, 11], [18, 2], [2, 22], [18, 22]]}}])"),
                   {.conditions = {.round_trip = 300 * millisecond, .jitter = 0}});
    trial.play(1.5);
    const Vec2 ahead = trial.room.client(0).self()->position;
    CHECK(real(distance(ahead, trial.world().position(0))) == near(4.5 * 0.15, 0.3));
    trial.play(20);
    CHECK(trial.world().position(0) == testing::at(18, 22));
    CHECK(trial.metrics.correction.count() > 50);
    CHECK(trial.metrics.correction.percentile(95) <= 1);
}

TEST_CASE("an absent player stops, suffers the zone, and on return learns what it missed") {
    Setup setup{.conditions = storm};
    setup.conditions.outages = {{5 * second, 15 * second}};
    NetTrial trial(R"({"circles": {"start": {"center": [190, 190], "radius": 5},
            "phases": [{"wait": 99, "shrink": 1, "radius": 1, "dps": 2}]},
        "agents": [{"position": [5, 5], "bot": {"name": "waypoints", "points": [[150, 5]]}},
            {"position": [190, 190], "bot": "idle"}, {"position": [9, 9], "health": 20, "bot": "idle"}]})",
                   setup);
    trial.play(8);
    const Client& client = trial.room.client(0);
    CHECK_FALSE(client.live());
    CHECK(trial.world().agents[0].moving == 0);
    CHECK(trial.metrics.updates_throttled > 0);
    const std::int64_t sent = trial.metrics.packets_down;
    trial.play(7);
    CHECK(trial.metrics.packets_down == sent);

    trial.play(3);
    CHECK(client.live());
    CHECK(real(client.snapshot().find(&royale::Observation::self, 0)->health) ==
          near(100 - 2 * 18, 1));
    CHECK(client.news().back() ==
          News{200, royale::Events::kind<royale::Killed>, 2, none, static_cast<int>(Cause::zone)});
    CHECK(trial.room.client(2).subject() == 0);
    CHECK(trial.metrics.reconnect.count() == 3);
    CHECK(trial.metrics.reconnect.percentile(1) >= 1000);
    CHECK(trial.metrics.desyncs == 0);
}

TEST_CASE("a crowd too large for the cap still joins, and is all sent in time") {
    Setup setup{.config = {.burst_cap = 1024}, .conditions = storm};
    NetTrial trial(R"({"map": {"size": [60, 60]}, "agents": [{"count": 130, "bot": "random"}]})",
                   setup);
    trial.play(4);
    CHECK(trial.metrics.updates_capped > 0);
    CHECK(trial.metrics.update_bytes.max() <= 1024);
    CHECK(trial.metrics.desyncs == 0);
    for (int peer = 0; peer < 130; ++peer) {
        REQUIRE(trial.room.client(peer).live());
        REQUIRE(trial.players_known_to(peer).size() == 129);
    }
}

TEST_CASE("a lone player gets 10 updates a second, and one who sees an enemy 20") {
    const int gap = GENERATE(50, 900);
    NetTrial trial(fmt::format(R"({{"map": {{"size": [999, 99]}}, "tick_rate": {}, "agents": [
        {{"position": [5, 5], "bot": "idle"}}, {{"position": [{}, 5], "bot": "idle"}}]}})",
                               GENERATE(20, 30, 64), gap));
    trial.play(1);
    const std::int64_t before = trial.metrics.updates;
    trial.play(5);
    CHECK(trial.metrics.updates - before == (gap == 50 ? 200 : 100));
}

TEST_CASE("all but the timings is the same again, alone or beside other rooms, and verifies") {
    const GamePtr game = networked(*testing::game_from(testing::long_fight), "test", seconds(15));
    const Setup setup{.conditions = storm, .cheaters = 4};
    std::string replay;
    Recorder recorder(header_of(*game, 5), game->level->map(),
                      [&](std::string_view part) { replay += part; });
    const Figures together =
        play_rooms(*game, {5, 7}, setup, {.jobs = 3},
                   [&](const Match& match, auto commands) { recorder.watch(match, commands); });
    CHECK(without_timings(figures_json(together)) ==
          without_timings(figures_json(play_rooms(*game, {5, 7}, setup))));
    CHECK(play_rooms(*game, {7, 7}, setup).rooms[0].match.hash == together.rooms[2].match.hash);
    const Verdict verdict = Verifier().verify(replay);
    CHECK(verdict.ok());
    CHECK(verdict.ticks == 300);
}

TEST_CASE("clients ride lifts and call mates back, and learn nothing that they should not") {
    NetTrial trial(R"({"time_limit": 40, "ziplines": [{"from": [20, 30], "to": [170, 30]}],
        "redeploy": {"delay": 1, "beacons": {"positions": [[180, 30]], "time": 2}},
        "agents": [{"team": "a", "position": [10, 10]}, {"team": "a", "position": [10, 30]},
                   {"position": [10, 190], "bot": "idle"}],
        "bullets": [{"position": [9, 10], "velocity": [100, 0], "damage": 100}]})");
    trial.play(10);
    CHECK(trial.world().agents[1].status == royale::Status::lifted);
    royale::Observation seen;
    unpack_snapshot(trial.room.client(1).snapshot(), trial.world().map, trial.world().tick(), seen);
    CHECK(seen.lifts.size() == 1);
    trial.play(15);
    CHECK(trial.world().agents[0].returns == 1);
    CHECK(trial.metrics.leaks == 0);
    CHECK(trial.metrics.desyncs == 0);
}
