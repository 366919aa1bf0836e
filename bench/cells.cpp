// The CPU time of a tick of `cells`, rules and bots, with each index. The floor runs before each
// round, to scale that to the machine where it takes 6.3 ns. Figures are medians over the rounds.
//
//   cells_bench [PATH=VALUE...]      with index.kind=grid or quadtree, only that one

#include <algorithm>
#include <cstdio>

#include "cpu_time.hpp"
#include "engine/control/runner.hpp"
#include "engine/state/match.hpp"
#include "play/games.hpp"

using namespace ringfall;

namespace {

constexpr double reference_floor = 6.3;
constexpr int rounds = 15;
constexpr Seed seeds_a_round = 4;

double floor_nanoseconds() {
    const std::unique_ptr<FILE, int (*)(FILE*)> floor(popen("'" FLOOR "' 2>/dev/null", "r"),
                                                      pclose);
    std::array<char, 32> line{};
    if (!floor || std::fgets(line.data(), line.size(), floor.get()) == nullptr)
        fail("cannot run {}", FLOOR);
    return std::stod(line.data());
}

// Ten seconds of play, summed over the seeds.
struct Stretch {
    double seconds = 0;
    double ticks = 0;
    double living = 0;

    double microseconds() const { return seconds / ticks * 1e6; }
};

// With `recorded` empty the bots play and fill it; otherwise its commands are played without them.
void play_seed(const Game& game, Bots& bots, Seed seed, std::vector<std::vector<Command>>& recorded,
               std::vector<Stretch>& stretches) {
    const bool replaying = !recorded.empty();
    const Tick length = 10 * game.scenario.tick_rate;
    const std::unique_ptr<Match> match = start_match(game.scenario, seed);
    bots.begin(*match, seed, all_seats(match->scenario()));
    if (!replaying) recorded.resize(game.scenario.ticks(game.scenario.time_limit) + 1);
    for (std::vector<Command>& commands : recorded) commands.reserve(32);
    for (std::size_t at = 0; !match->over(); ++at) {
        if (at == stretches.size()) stretches.emplace_back();
        const double start = cpu_seconds();
        for (Tick tick = 0; tick < length && !match->over(); ++tick) {
            std::vector<Command>& commands = recorded[match->tick()];
            if (!replaying) bots.decide(*match, commands);
            stretches[at].ticks += 1;
            stretches[at].living += match->living();
            match->step(commands);
        }
        stretches[at].seconds += cpu_seconds() - start;
    }
}

Stretch sum_of(const std::vector<Stretch>& stretches) {
    Stretch sum;
    for (const Stretch& each : stretches)
        sum = {sum.seconds + each.seconds, sum.ticks + each.ticks, sum.living + each.living};
    return sum;
}

// Of the first 10 s, the dearest 10 s and the whole match: the living, and microseconds a tick for
// the rules, with the bots, and scaled.
using Figures = std::array<std::array<double, 4>, 3>;

Figures play_round(const Game& game, Seed first_seed, double floor) {
    const std::unique_ptr<Bots> bots = game.bot_config->make_bots();
    std::vector<Stretch> played;
    std::vector<Stretch> replayed;
    for (Seed seed = first_seed; seed < first_seed + seeds_a_round; ++seed) {
        std::vector<std::vector<Command>> recorded;
        play_seed(game, *bots, seed, recorded, played);
        play_seed(game, *bots, seed, recorded, replayed);
    }
    const auto row = [&](const Stretch& all, const Stretch& rules) {
        return std::array{all.living / all.ticks, rules.microseconds(), all.microseconds(),
                          all.microseconds() * reference_floor / floor};
    };
    const auto dearest = std::ranges::max_element(played, {}, &Stretch::microseconds);
    return {row(played[0], replayed[0]), row(*dearest, replayed[dearest - played.begin()]),
            row(sum_of(played), sum_of(replayed))};
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void measure(const std::string& index, std::vector<std::string> overrides) {
    overrides.push_back("index.kind=" + index);
    const GamePtr game = load_game("cells", overrides);
    std::vector<double> floors;
    std::vector<Figures> figures;
    for (int round = 0; round < rounds; ++round) {
        floors.push_back(floor_nanoseconds());
        figures.push_back(play_round(*game, 1 + round * seeds_a_round, floors.back()));
    }
    fmt::print("{:<24}{:>14}{:>14}{:>14}{:>14}\n",
               fmt::format("{}, floor {:.2f} ns", index, median(floors)), "alive", "rules, us",
               "with bots, us", "scaled, us");
    constexpr std::array parts{"first 10 s", "dearest 10 s", "whole match"};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        fmt::print("  {:22}", parts[part]);
        for (std::size_t column = 0; column < figures[0][part].size(); ++column) {
            std::vector<double> values(rounds);
            std::ranges::transform(figures, values.begin(),
                                   [&](const Figures& each) { return each[part][column]; });
            fmt::print("{:14.2f}", median(values));
        }
        fmt::print("\n");
    }
}

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> overrides(words + 1, words + count);
    for (const auto& [index, other] : {std::pair("grid", "quadtree"), {"quadtree", "grid"}}) {
        if (std::ranges::count(overrides, fmt::format("index.kind={}", other)) == 0)
            measure(index, overrides);
    }
} catch (const Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
