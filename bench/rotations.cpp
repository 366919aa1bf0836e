// The zone damage that each planner model takes over the same seeds, with nobody armed.
//
//   rotations SCENARIO SEEDS [PATH=VALUE...]

#include <cmath>

#include "engine/control/runner.hpp"
#include "modes/royale/state/world.hpp"
#include "play/games.hpp"

namespace {

using namespace ringfall;

// The last circle closes on everyone, so matches end when it is announced.
std::vector<double> damage_by_seed(const std::string& name, std::vector<std::string> overrides,
                                   Seed seeds) {
    for (const char* key :
         {"weapons", "attachments", "throwables", "melee", "loot", "loadout", "airdrops"}) {
        overrides.push_back(fmt::format("{}=null", key));
    }
    const GamePtr whole = load_game(name, overrides);
    const Tick last = whole->scenario.rules->phases(whole->scenario, 0).back().announce;
    overrides.push_back(fmt::format("time_limit={}", last / whole->scenario.tick_rate));
    const GamePtr game = load_game(name, overrides);

    std::vector<double> damage;
    const auto bots = game->bot_config->make_bots();
    for (Seed seed = 1; seed <= seeds; ++seed) {
        MatchRunner runner(game->scenario, seed);
        runner.seat(*bots, all_seats(game->scenario));
        runner.play();
        double sum = 0;
        for (const royale::Agent& agent : royale::world_of(runner.match()).agents)
            sum += agent.zone_damage;
        damage.push_back(sum / one / game->scenario.agent_count());
    }
    return damage;
}

// "mean +- half of its 95% interval".
std::string mean_of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    double mean = 0;
    double squares = 0;
    for (const double value : values) mean += value / count;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return fmt::format("{:7.3f} +- {:.3f}", mean, 1.96 * std::sqrt(squares / (count - 1) / count));
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 3) fail("usage: rotations SCENARIO SEEDS [PATH=VALUE...]");
    std::vector<double> full;
    fmt::print("model      zone damage an agent   more than full, paired\n");
    for (const char* model : {"full", "straight", "center"}) {
        std::vector<std::string> overrides(argv + 3, argv + argc);
        overrides.push_back(fmt::format("bots.planner.model={}", model));
        const std::vector<double> damage = damage_by_seed(argv[1], overrides, std::stoull(argv[2]));
        if (full.empty()) full = damage;
        std::vector<double> excess = damage;
        for (std::size_t i = 0; i < excess.size(); ++i) excess[i] -= full[i];
        fmt::print("{:<11}{:<23}{}\n", model, mean_of(damage), mean_of(excess));
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
