#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// Cells of 20 m. A river parts the map, but for a ford in the far south.
std::string over_a_river(std::string_view keys) {
    return fmt::format(
        R"({{"map": {{"cell_size": 20, "rows": ["...~...", "...~...", "...~...", "...~...",
        "...~...", "...~...", "...~...", "......."]}}, {}}})",
        keys);
}

constexpr std::string_view zipline =
    R"("ziplines": [{"from": [10, 10], "to": [130, 10], "speed": 12, "height": 5}])";
constexpr std::string_view jump_pad =
    R"("jump_pads": [{"from": [10, 10], "to": [130, 10], "speed": 12, "height": 20}])";

std::string agent_by(std::string_view lift, int x, std::string_view more = "") {
    return over_a_river(
        fmt::format(R"({} {}, "agents": [{{"position": [{}, 10]}}])", more, lift, x));
}

}  // namespace

TEST_CASE("a zipline carries a rider over water at its speed and height, either way") {
    const auto [start, end] = GENERATE(std::pair{10, 130}, std::pair{130, 10});
    Trial trial(agent_by(zipline, start));
    trial.order(Launch{0, 0});
    trial.wait(5);
    CHECK(trial.position(0) == at(70, 10));
    CHECK(real(trial.agent(0).altitude) == 5);
    trial.order(Move{0, at(70, 100)});
    trial.order(Halt{0});
    trial.wait(6);
    CHECK(trial.times_of<LiftEnded>() == std::vector<double>{10});
    CHECK(trial.position(0) == at(end, 10));
    CHECK(trial.agent(0).status == Status::standing);
}

TEST_CASE("a jump pad throws on a parabola") {
    Trial trial(agent_by(jump_pad, 10));
    trial.order(Launch{0, 0});
    for (const double altitude : {15, 20, 15, 0}) {
        trial.wait(2.5);
        CHECK(real(trial.agent(0).altitude) == altitude);
    }
    CHECK(trial.position(0) == at(130, 10));
}

TEST_CASE("nobody boards from afar, at a pad's far end, or a lift that is not there") {
    const auto [lift, x, id] = GENERATE(table<std::string_view, int, int>(
        {{zipline, 13, 0}, {jump_pad, 130, 0}, {zipline, 10, 1}, {zipline, 10, -1}}));
    Trial trial(agent_by(lift, x));
    trial.order(Launch{0, id});
    trial.wait(1);
    CHECK(trial.all<LiftStarted>().empty());
}

TEST_CASE("a rider who is knocked down comes down on the nearest ground") {
    // Outside the zone, the rider's health lasts until it is 3 m out over the water.
    Trial trial(over_a_river(fmt::format(R"({}, "knockdown": {{}}, "team_size": 2,
        "agents": [{{"position": [10, 10], "health": 4.45}}, {{"position": [10, 150]}}],
        "circles": {{"start": {{"center": [10, 150], "radius": 9}}, "phases": [{{"wait": 99, "dps": 1}}]}})",
                                         zipline)));
    trial.order(Launch{0, 0});
    trial.wait(5);
    CHECK(trial.agent(0).status == Status::knocked);
    CHECK(trial.position(0) == at(50, 10));
}

TEST_CASE("a lift must stand where players can walk") {
    CHECK_THROWS_WITH(
        game_from(agent_by(R"("ziplines": [{"from": [10, 10], "to": [62, 10]}])", 10)),
        mentions("ziplines.0.to: found [62, 10], which players cannot walk to; "
                 "allowed: ground of the mainland, such as [50, 10]"));
}

TEST_CASE("a bot takes a lift just when that is quicker than walking") {
    const auto [lift, from, to,
                rides] = GENERATE(table<std::string_view, std::string, std::string, int>({
        {zipline, "10, 30", "130, 30", 1},
        {zipline, "130, 30", "10, 30", 1},
        {jump_pad, "10, 30", "130, 30", 1},
        {jump_pad, "130, 30", "10, 30", 0},
        {zipline, "10, 150", "130, 150", 0},
        {R"("ziplines": [{"from": [10, 10], "to": [130, 10], "speed": 1}])", "10, 30", "130, 30",
         0},
        {R"("jump_pads": [{"from": [10, 10], "to": [90, 10]}, {"from": [100, 10], "to": [130, 120]}])",
         "10, 15", "130, 110", 2},
    }));
    const std::string agents = fmt::format(
        R"("agents": [{{"position": [{}], "bot": {{"name": "waypoints", "route": true, "points": [[{}]]}}}}])",
        from, to);
    Trial trial(over_a_river(fmt::format("{}, {}", lift, agents)));
    trial.let_bots_play(rides > 0 ? 20 : 90);  // the way by the ford takes over 55 s
    CAPTURE(lift, from);
    CHECK(std::ssize(trial.all<LiftStarted>()) == rides);
    CHECK(to_text(trial.position(0)) == "[" + to + "]");
}
