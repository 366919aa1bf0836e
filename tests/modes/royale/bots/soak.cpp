#include "modes/royale/bots/soak.hpp"

#include <cmath>
#include <numeric>

#include "engine/control/runner.hpp"
#include "modes/royale/bots/blunders.hpp"
#include "modes/royale/state/commands.hpp"
#include "modes/royale/state/world.hpp"

namespace testing {
namespace {

using namespace ringfall;
using namespace ringfall::royale;

// A bot is stuck if it stays within a metre for 20 s while it keeps trying to move, or while it
// stands in the zone with room left inside and does nothing else.
class StuckWatch {
public:
    explicit StuckWatch(std::size_t agents) : spells_(agents) {}

    std::optional<std::string> watch(const World& world, std::span<const Command> commands) {
        for (const Command& command : commands) {
            const bool moves =
                command.kind == Commands::kind<Move> || command.kind == Commands::kind<Drive>;
            Spell& spell = spells_[command.values[0]];
            if (moves) spell.tried = world.tick();
            if (!moves && command.kind != Commands::kind<Halt>) spell.since = world.tick();
        }
        if (world.tick() % world.tick_rate() != 0) return std::nullopt;
        for (const AgentId id : world.bodies.id) {
            const Agent& agent = world.agents[id];
            Spell& spell = spells_[id];
            const bool exposed = world.bodies.ticks_outside[world.bodies.slot_of(id)] > 0 &&
                                 world.zone->to.radius > metres(5);
            const bool wants_to_move =
                agent.moving != 0 || world.tick() - spell.tried < 5 * world.tick_rate() || exposed;
            const bool free = agent.task == Task::idle &&
                              (agent.status == Status::standing || agent.status == Status::riding);
            if (!wants_to_move || !free || !within(spell.place, world.position(id), metres(1))) {
                spell.place = world.position(id);
                spell.since = world.tick();
            }
            if (world.tick() - spell.since < 20 * world.tick_rate()) continue;
            spell.since = INT32_MAX / 2;
            return fmt::format("agent {} is stuck at {}", id, to_text(spell.place));
        }
        return std::nullopt;
    }

private:
    struct Spell {
        Vec2 place;
        Tick since = 0;
        Tick tried = 0;
    };
    std::vector<Spell> spells_;
};

}  // namespace

Soak soak(const Game& game, Seed first, Seed last) {
    const Scenario& scenario = game.scenario;
    Soak found{.wins = std::vector<int>(scenario.teams.size())};
    std::vector<int> events(scenario.schema.events.size());
    const auto bots = game.bot_config->make_bots();
    for (Seed seed = first; seed <= last; ++seed) {
        StuckWatch stuck(scenario.roster.size());
        BlunderWatch blunders(scenario.roster.size());
        bool broken = false;
        const auto report = [&](Tick tick, const std::optional<std::string>& fault) {
            if (fault)
                found.faults.push_back(fmt::format("seed {}, tick {}: {}", seed, tick, *fault));
            return fault.has_value();
        };
        const MatchResult result =
            play(scenario, *bots, seed, [&](const Match& match, std::span<const Command> commands) {
                for (const Event& event : match.events()) ++events[event.kind];
                broken = broken || report(match.tick(), match.broken_invariant());
                report(match.tick(), stuck.watch(world_of(match), commands));
                for (const auto& [kind, agent] : blunders.watch(world_of(match))) {
                    found.blunders[std::string(kind)].push_back(
                        fmt::format("seed {}, tick {}, agent {}", seed, match.tick(), agent));
                }
            });
        if (result.outcome == Outcome::timeout) report(result.ticks, "timeout");
        if (result.winner != none) ++found.wins[result.winner];
    }
    for (std::size_t kind = 0; kind < events.size(); ++kind)
        found.events[scenario.schema.events[kind].name] = events[kind];
    return found;
}

double unfairness(const std::vector<int>& wins) {
    const auto slots = static_cast<double>(wins.size());
    const double expected = std::accumulate(wins.begin(), wins.end(), 0.0) / slots;
    double statistic = 0;
    for (const int count : wins) statistic += (count - expected) * (count - expected) / expected;
    return (statistic - (slots - 1)) / std::sqrt(2 * (slots - 1));
}

}  // namespace testing
