#include "engine/control/runner.hpp"

#include "engine/control/command_queue.hpp"
#include "modes/royale/state/commands.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace ringfall;

namespace {

constexpr std::string_view three_walkers = R"({"agents": [{"count": 3, "bot": "random"}]})";

Command walk_east(AgentId agent) {
    return royale::Commands::pack(royale::Head{.agent = agent});
}

std::vector<AgentId> commanded(std::span<const Command> commands) {
    std::vector<AgentId> agents;
    for (const Command& command : commands) agents.push_back(agent_of(command));
    return agents;
}

}  // namespace

TEST_CASE("a controller commands its own seats and no others") {
    const GamePtr game = testing::game_from(three_walkers);
    MatchRunner runner(game->scenario, 1);
    CommandQueue first;
    CommandQueue second;
    runner.seat(first, std::vector{0, 1});
    runner.seat(second, std::vector{1});
    for (const AgentId agent : {-1, 0, 1, 2, 3}) first.push(walk_east(agent));
    CHECK(commanded(runner.decide()) == std::vector{0});

    for (const AgentId agent : {0, 1, 2}) second.push(walk_east(agent));
    CHECK(commanded(runner.decide()) == std::vector{1});
}

TEST_CASE("a driven agent's bot does not think, and takes the seat once it is empty") {
    const GamePtr game = testing::game_from(three_walkers);
    MatchRunner runner(game->scenario, 1);
    const std::unique_ptr<Bots> bots = game->bot_config->make_bots();
    CommandQueue driver;
    runner.seat(*bots, std::vector{0, 2});
    runner.seat(driver, std::vector{1});

    // Asked directly, so that the runner drops nothing.
    std::vector<Command> thoughts;
    bots->decide(runner.match(), thoughts);
    CHECK(commanded(thoughts) == std::vector{0, 2});
    runner.step(thoughts);

    runner.unseat(driver);
    runner.seat(*bots, all_seats(game->scenario));
    CHECK(std::ranges::count(commanded(runner.decide()), 1) == 1);
}
