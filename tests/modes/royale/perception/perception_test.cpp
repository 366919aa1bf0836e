#include "modes/royale/perception/perception.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

Observation observe(const Trial& trial, RoyalePerception& perception, AgentId agent) {
    perception.attend(agent, {});
    perception.wake(trial.match());
    Observation observation;
    perception.observe(trial.match(), agent, observation);
    return observation;
}

}  // namespace

TEST_CASE("one sees who is in range and in line of sight, and what a mate sees") {
    Trial trial(
        R"({"map": {"cell_size": 50, "rows": [".#..", "....", "....", "...."]}, "perception": {"sight": 200, "still": 0.6},
        "agents": [{"team": "a", "position": [25, 25]}, {"team": "a", "position": [190, 5]},
                   {"position": [25, 140]}, {"position": [25, 150]}, {"position": [125, 25]}]})");
    RoyalePerception perception(trial.match(), 1);
    const Observation seen = observe(trial, perception, 0);
    REQUIRE(seen.enemies.size() == 2);
    CHECK((seen.enemies[0].id == 2 && seen.enemies[0].own));
    CHECK((seen.enemies[1].id == 4 && !seen.enemies[1].own));

    trial.order(Halt{2, Gait::crouch});
    trial.order(Move{3, at(25, 190)});
    trial.wait(2.5);
    CHECK(observe(trial, perception, 0).enemies.at(0).id == 3);
}

TEST_CASE("a shot is heard as a rough direction, and a suppressed one only nearby") {
    const int suppressor = GENERATE(0, 1);
    Trial trial(fmt::format(
        R"({{"map": {{"size": [500, 500]}}, "weapons": {{"gun": {{}}}}, "attachments": {{"can": {{"loudness": 0.5}}}},
        "agents": [{{"position": [10, 10]}}, {{"position": [260, 200], "loadout": {{"gun": 1, "can": {}}}}}]}})",
        suppressor));
    RoyalePerception perception(trial.match(), 1);
    perception.wake(trial.match());
    trial.order(Fire{1, 0, 0, 1});
    trial.step();
    const Observation heard = observe(trial, perception, 0);
    REQUIRE(heard.sounds.size() == (suppressor == 0 ? 1 : 0));
    if (suppressor == 1) return;
    CHECK(heard.sounds[0].direction == full_turn / 8);
    CHECK(heard.sounds[0].distance == metres(320));
}

TEST_CASE("a sleeper is left alone until an enemy comes into sight") {
    Trial trial(
        R"({"map": {"size": [900, 100]}, "perception": {"sight": 200}, "agents": [{"position": [10, 10]}, {"position": [510, 10], "speed": 5}]})");
    RoyalePerception perception(trial.match(), 1);
    perception.wake(trial.match());
    perception.attend(0, {INT32_MAX});
    trial.order(Move{1, at(10, 10)});
    do {
        trial.step();
    } while (std::ranges::count(perception.wake(trial.match()), 0) == 0 && !trial.match().over());
    CHECK(trial.seconds(trial.match().tick()) == near(61.3, 1.3));
}

TEST_CASE("a far enemy is shown where it was, unless one tracks it") {
    const bool tracks = GENERATE(false, true);
    Trial trial(
        R"({"map": {"size": [300, 100]}, "agents": [{"position": [10, 10]}, {"position": [110, 10], "speed": 5}]})");
    RoyalePerception perception(trial.match(), 1);
    REQUIRE(observe(trial, perception, 0).enemies.size() == 1);
    trial.order(Move{1, at(290, 10)});
    trial.wait(1);
    perception.attend(0, {.tracks = tracks});
    perception.wake(trial.match());
    Observation seen;
    perception.observe(trial.match(), 0, seen);
    CHECK(real(seen.enemies.at(0).foot.x) == near(tracks ? 115 : 110, 0.01));
}

TEST_CASE("in a crowd one sees the nearest enemies") {
    Trial trial(R"({"map": {"size": [60, 60]}, "agents": [{"count": 1500}]})");
    RoyalePerception perception(trial.match(), 1);
    for (AgentId viewer = 0; viewer < 1500; viewer += 100) {
        std::vector<Area> gaps;
        gaps.reserve(1500);
        for (AgentId other = 0; other < 1500; ++other)
            gaps.push_back(distance_squared(trial.position(viewer), trial.position(other)));
        std::ranges::sort(gaps);
        const Observation seen = observe(trial, perception, viewer);
        REQUIRE(seen.enemies.size() == most_sightings);
        for (int i = 0; i < most_sightings; ++i)
            CHECK(distance_squared(seen.position(), seen.enemies[i].foot.xy()) == gaps[i + 1]);
    }
}

TEST_CASE("a bot of a huge team knows of its group, and a program of the whole team") {
    Trial trial(R"({"map": {"size": [300, 300]}, "agents": [{"count": 150, "team": "a"}, {}]})");
    RoyalePerception perception(trial.match(), 1);
    CHECK(observe(trial, perception, 70).mates.size() == 63);
    CHECK(observe(trial, perception, 70).mates.front().id == 64);
    CHECK(observe(trial, perception, 149).mates.size() == 21);
    perception.sleep(70, 0);
    Observation all;
    perception.observe(trial.match(), 70, all);
    CHECK(all.mates.size() == 149);
}
