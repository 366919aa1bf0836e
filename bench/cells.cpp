// The CPU time of a tick of `cells`, rules and bots, with each index. Given the floor's figure in
// nanoseconds, it also scales that to the machine where the floor takes 6.3.
//
//   cells_bench "$(floor)" [PATH=VALUE...]

#include <algorithm>
#include <ctime>
#include <cstdlib>

#include "scenario/game.hpp"
#include "sim/match.hpp"

using namespace ringfall;

namespace {

constexpr double reference_floor = 6.3;
constexpr Seed seeds = 20;

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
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
    bots.begin(*match, seed);
    if (!replaying) recorded.resize(game.scenario.ticks(game.scenario.time_limit) + 1);
    for (std::vector<Command>& commands : recorded) commands.reserve(32);
    for (std::size_t at = 0; !match->over(); ++at) {
        if (at == stretches.size()) stretches.emplace_back();
        const double start = thread_seconds();
        for (Tick tick = 0; tick < length && !match->over(); ++tick) {
            std::vector<Command>& commands = recorded[match->tick()];
            if (!replaying) bots.decide(*match, commands);
            stretches[at].ticks += 1;
            stretches[at].living += match->living();
            match->step(commands);
        }
        stretches[at].seconds += thread_seconds() - start;
    }
}

Stretch sum_of(const std::vector<Stretch>& stretches) {
    Stretch sum;
    for (const Stretch& each : stretches)
        sum = {sum.seconds + each.seconds, sum.ticks + each.ticks, sum.living + each.living};
    return sum;
}

void measure(const std::string& index, std::vector<std::string> overrides, double floor) {
    overrides.push_back("index.kind=" + index);
    const GamePtr game = load_game("cells", overrides);
    const std::unique_ptr<Bots> bots = game->lineup->make_bots();
    std::vector<Stretch> played;
    std::vector<Stretch> replayed;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        std::vector<std::vector<Command>> recorded;
        play_seed(*game, *bots, seed, recorded, played);
        play_seed(*game, *bots, seed, recorded, replayed);
    }
    const auto row = [&](std::string_view part, const Stretch& all, const Stretch& rules) {
        fmt::print("{:9} {:14} {:6.1f} {:9.1f} {:13.1f} {:10.1f}\n", index, part,
                   all.living / all.ticks, rules.microseconds(), all.microseconds(),
                   all.microseconds() * reference_floor / floor);
    };
    const auto dearest =
        std::ranges::max_element(played, {}, &Stretch::microseconds) - played.begin();
    row("first 10 s", played[0], replayed[0]);
    row("dearest 10 s", played[dearest], replayed[dearest]);
    row("whole match", sum_of(played), sum_of(replayed));
}

}  // namespace

int main(int count, char** words) try {
    const double floor = count > 1 ? std::strtod(words[1], nullptr) : 0;
    if (floor <= 0) fail("usage: cells_bench FLOOR_NANOSECONDS [PATH=VALUE...]");
    fmt::print("{:24} {:>6} {:>9} {:>13} {:>10}\n", "a tick", "alive", "rules, us", "with bots, us",
               "scaled, us");
    for (const char* index : {"grid", "quadtree"}) measure(index, {words + 2, words + count}, floor);
} catch (const Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
