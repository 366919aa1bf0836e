#include "netsim/trial.hpp"

#include <mutex>

#include "engine/bots/learning/policy_config.hpp"
#include "io/parallel.hpp"
#include "modes/royale/mode.hpp"
#include "netsim/catalogue.hpp"
#include "netsim/room.hpp"
#include "play/games.hpp"

namespace ringfall::net {
namespace {

constexpr std::uint64_t most_rooms = 100'000;

struct RoomBatch {
    const Game& game;
    Seed first;
    const Setup& setup;
    const lab::Workers& workers;
    const Watcher& watch;
    Figures& figures;
    std::mutex mutex;

    void play(std::size_t index, const WorkQueue& queue) {
        NetMetrics metrics;
        Room room(*game.bot_config, first + index, setup, metrics);
        const Watcher nobody;
        while (room.open() && !queue.cancelled()) {
            if (workers.stop != nullptr && *workers.stop) throw lab::Stopped("stopped");
            room.tick(index == 0 ? watch : nobody);
        }
        figures.rooms[index] = room.close();
        if (index > 0) figures.rooms[index].timeline = std::vector<Sample>();
        const std::lock_guard lock(mutex);
        merge(figures.metrics, metrics);
        if (workers.finished_one) workers.finished_one();
    }
};

}  // namespace

GamePtr networked(const Game& game, const std::string& name, std::optional<Seconds> duration) {
    if (game.mode->name != "royale")
        fail("{}: mode: found \"{}\"; allowed: royale, the only mode with a network model", name,
             game.mode->name);
    if (game.scenario.agent_count() > most_clients)
        fail("{}: agents: found {}; allowed: at most {} in a room", name,
             game.scenario.agent_count(), most_clients);
    if (!game.seating.external_bots.empty())
        fail("{}: bots.external: found it set; allowed: only built-in bots, as clients", name);
    Document document{name, game.resolved};
    if (!royale::settings_of(game.scenario).lag_compensation)
        document.json["lag_compensation"] = Json::object();
    if (duration && *duration < game.scenario.time_limit)
        document.json["time_limit"] = decimal_json(*duration);
    return build_game(document, game.level);
}

void require_scripted_bots(const Game& game) {
    const PolicyConfig& policies = dynamic_cast<const HasPolicies&>(*game.bot_config).policies();
    for (AgentId agent = 0; agent < game.scenario.agent_count(); ++agent) {
        if (policies.network_of(agent) == nullptr) continue;
        fail("agents.{}.bot: found a trained policy; allowed: only scripted bots, as clients",
             game.scenario.roster[agent].group);
    }
}

Figures play_rooms(const Game& game, lab::SeedRange seeds, const Setup& setup,
                   const lab::Workers& workers, const Watcher& watch) {
    if (seeds.last - seeds.first >= most_rooms)
        fail("--seeds: found {}; allowed: at most {} seeds", to_text(seeds), most_rooms);
    require_scripted_bots(game);
    Figures figures{setup, game.scenario.tick_rate, game.scenario.agent_count() + setup.spectators};
    for (const RosterEntry& entrant : game.scenario.roster) figures.names.push_back(entrant.name);
    figures.rooms.resize(seeds.last - seeds.first + 1);

    RoomBatch batch{game, seeds.first, setup, workers, watch, figures};
    parallel_for(figures.rooms.size(), workers.jobs, [&batch](WorkQueue& queue) {
        while (const auto index = queue.take()) batch.play(*index, queue);
    });
    return figures;
}

}  // namespace ringfall::net
