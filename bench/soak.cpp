// Plays many whole matches with every invariant checked at every tick, and counts blunders.
//
//   soak SCENARIO FIRST_SEED LAST_SEED [PATH=VALUE...]

#include "modes/royale/bots/soak.hpp"

#include "core/error.hpp"
#include "play/games.hpp"

int main(int argc, char** argv) try {
    if (argc < 4) ringfall::fail("usage: soak SCENARIO FIRST_SEED LAST_SEED [PATH=VALUE...]");
    const auto game = ringfall::load_game(argv[1], std::vector<std::string>(argv + 4, argv + argc));
    const testing::Soak soak = testing::soak(*game, std::stoull(argv[2]), std::stoull(argv[3]));
    for (const std::string& fault : soak.faults) fmt::print("{}\n", fault);
    for (const auto& [kind, cases] : soak.blunders)
        fmt::print("{} {} (first: {})\n", cases.size(), kind, cases[0]);
    for (const auto& [kind, count] : soak.events) fmt::print("{} {}, ", count, kind);
    const double unfairness = testing::unfairness(soak.wins);
    fmt::print("\n{} faults. Wins by slot lie {:+.2f} standard deviations from chance.\n",
               soak.faults.size(), unfairness);
    return soak.faults.empty() && unfairness < 3.5 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
