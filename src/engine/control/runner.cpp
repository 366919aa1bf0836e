#include "engine/control/runner.hpp"

#include <stdexcept>

namespace ringfall {
namespace {

#ifdef RINGFALL_CHECK_INVARIANTS
constexpr bool check_invariants = true;
#else
constexpr bool check_invariants = false;
#endif

}  // namespace

MatchResult play(const Scenario& scenario, Bots& bots, Seed seed, const Watcher& watch) {
    const std::unique_ptr<Match> match = start_match(scenario, seed);
    bots.begin(*match, seed);
    if (watch) watch(*match, {});
    const std::int64_t agent_ticks = play_on(*match, bots, watch);
    return result_of(*match, seed, agent_ticks);
}

std::int64_t play_on(Match& match, Bots& bots, const Watcher& watch) {
    std::int64_t agent_ticks = 0;
    std::vector<Command> commands;
    commands.reserve(match.scenario().roster.size() * 4);
    while (!match.over()) {
        commands.clear();
        bots.decide(match, commands);
        agent_ticks += match.living();
        match.step(commands);
        if (const auto broken = check_invariants ? match.broken_invariant() : std::nullopt) {
            throw std::logic_error(fmt::format("tick {}: {}", match.tick(), *broken));
        }
        if (watch) watch(match, commands);
    }
    bots.end(match);
    return agent_ticks;
}

}  // namespace ringfall
