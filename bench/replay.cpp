// What recording, verifying and seeking cost, beside playing the same match unrecorded.
//
//     replay_bench [SCENARIO [PATH=VALUE...]]
//     replay_bench REPLAY.rfr...                only the slowest seek in each

#include <algorithm>

#include "cpu_time.hpp"
#include "play/games.hpp"
#include "replay/verify.hpp"

namespace {

using namespace ringfall;

// The least CPU time of several runs, in milliseconds.
template <class Work>
double least_milliseconds(int runs, Work work) {
    double least = 0;
    for (int run = 0; run < runs; ++run) {
        const double start = cpu_milliseconds();
        work();
        const double spent = cpu_milliseconds() - start;
        least = run == 0 ? spent : std::min(least, spent);
    }
    return least;
}

// Each seek starts from a new playback and ends on a keyframe's tick, the farthest from the last.
double slowest_seek(const Replay& replay, const LevelPtr& level) {
    double slowest = 0;
    std::vector<Tick> targets = replay.keyframe_ticks();
    targets.push_back(replay.ticks());
    for (const Tick tick : targets) {
        slowest = std::max(slowest, least_milliseconds(2, [&] {
                               Playback playback(replay, level);
                               playback.seek(tick);
                               if (!playback.faithful()) fail("the seek to {} went wrong", tick);
                           }));
    }
    return slowest;
}

void measure(const Game& game, Seed seed) {
    std::string bytes;
    MatchResult result;
    const double playing = least_milliseconds(
        5, [&] { result = play(game.scenario, *game.bot_config->make_bots(), seed); });
    const double recording = least_milliseconds(5, [&] { bytes = record_bytes(game, seed); });
    Verifier verifier;
    const double verifying = least_milliseconds(5, [&] {
        if (!verifier.verify(bytes).ok()) fail("the replay does not verify");
    });
    fmt::print("{:>4}{:>8}{:>8.2f}{:>9.0f}{:>11.0f}{:>11.0f}{:>9.1f}{:>21.0f}\n", seed,
               result.ticks, static_cast<double>(bytes.size()) / 1e6, playing, recording, verifying,
               slowest_seek(Replay(bytes), game.level),
               (recording - playing) * 1e6 / static_cast<double>(result.agent_ticks));
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc > 1 && is_replay(argv[1])) {
            for (const char* path : std::span(argv + 1, argv + argc)) {
                const Replay replay = read_replay(path);
                fmt::print("{:>6.1f} ms  {}\n", slowest_seek(replay, level_of(replay)), path);
            }
            return 0;
        }
        const std::vector<std::string> overrides(argv + std::min(argc, 2), argv + argc);
        const GamePtr game = load_game(argc > 1 ? argv[1] : "royale", overrides);
        fmt::print(
            "seed   ticks      MB  play ms  record ms  verify ms  seek ms  added ns/agent-tick\n");
        for (const Seed seed : {1, 2, 3}) measure(*game, seed);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "replay_bench: %s\n", error.what());
        return 2;
    }
}
