#include <mutex>
#include <set>

#include "io/parallel.hpp"
#include "lab/studies/realism/behaviour_meter.hpp"
#include "lab/studies/realism/realism.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"

namespace ringfall::lab {
namespace {

// A caller that varies the map would otherwise keep every island that it ever tried.
constexpr std::size_t max_cached_levels = 16;

// One set on one island.
struct IslandGame {
    SetComparison* set = nullptr;
    Seed island = 0;
    Document document;
    std::string map;  // its key in a LevelCache
    GamePtr game;
};

void for_each_index(std::size_t count, int jobs, const std::function<void(std::size_t)>& task) {
    parallel_for(count, jobs, [&](WorkQueue& queue) {
        while (const std::optional<std::uint64_t> index = queue.take()) task(*index);
    });
}

std::vector<IslandGame> plan_island_games(Realism& realism) {
    std::vector<IslandGame> games;
    for (SetComparison& set : realism.sets) {
        Document document = scenario_of(*set.real);
        for (const std::string& assignment : realism.plan.overrides)
            apply_override(document, assignment);
        if (find_path(document.json, "map.seed") != nullptr)
            fail("the islands' seeds come from --islands, not from --set");
        // A map that --set has put in the island's place has no seed.
        const bool generated = find_path(document.json, "map.generate") != nullptr;
        for (const Seed island : realism.plan.islands) {
            if (generated) document.json["map"]["seed"] = std::to_string(island);
            games.push_back({&set, island, document, to_line(document.json.value("map", Json()))});
        }
    }
    return games;
}

// The first game on each new map makes its level, and the others share that.
void build_island_games(std::vector<IslandGame>& games, LevelCache& levels, int jobs) {
    std::set<std::string> maps;
    std::vector<IslandGame*> level_makers;
    for (IslandGame& entry : games) {
        if (maps.insert(entry.map).second && !levels.contains(entry.map))
            level_makers.push_back(&entry);
    }
    if (levels.size() + level_makers.size() > max_cached_levels)
        std::erase_if(levels, [&](const auto& level) { return !maps.contains(level.first); });
    for_each_index(level_makers.size(), jobs, [&](std::size_t i) {
        level_makers[i]->game = build_game(level_makers[i]->document);
    });
    for (const IslandGame* maker : level_makers) levels[maker->map] = maker->game->level;
    for_each_index(games.size(), jobs, [&](std::size_t i) {
        if (!games[i].game) games[i].game = build_game(games[i].document, levels.at(games[i].map));
    });
}

Behaviour play_on_island(const IslandGame& entry, GameControllers& controllers, Seed seed,
                         const std::atomic<bool>* stop) {
    const auto heed_stop = [stop](const Match&, auto) {
        if (stop != nullptr && stop->load(std::memory_order_relaxed)) throw Stopped("stopped");
    };
    try {
        return measure_behaviour(*entry.game, controllers, seed, heed_stop);
    } catch (const std::logic_error& error) {
        throw std::logic_error(fmt::format("{}, island {}, seed {}: {}", entry.set->real->name,
                                           entry.island, seed, error.what()));
    }
}

}  // namespace

void play_realism(Realism& realism, LevelCache& levels, const Workers& workers) {
    std::vector<IslandGame> games = plan_island_games(realism);
    build_island_games(games, levels, workers.jobs);
    const SeedPlan seeds{realism.plan.seeds};
    std::mutex mutex;
    parallel_for(realism.planned_matches(), workers.jobs, [&](WorkQueue& queue) {
        const IslandGame* current = nullptr;
        std::optional<GameControllers> controllers;
        while (const std::optional<std::uint64_t> index = queue.take()) {
            const IslandGame& entry = games[*index / seeds.size()];
            if (std::exchange(current, &entry) != &entry) controllers.emplace(*entry.game);
            const Seed seed = *seeds.at(*index % seeds.size()) + entry.island * seeds_per_island;
            const Behaviour match = play_on_island(entry, *controllers, seed, workers.stop);
            const std::scoped_lock lock(mutex);
            entry.set->simulated.add(match);
            if (workers.finished_one) workers.finished_one();
        }
    });
}

}  // namespace ringfall::lab
