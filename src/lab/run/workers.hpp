#pragma once

#include <atomic>
#include <functional>

#include "core/error.hpp"
#include "engine/control/runner.hpp"
#include "lab/metrics/record.hpp"
#include "lab/run/seeds.hpp"

namespace ringfall {
struct Game;
}

namespace ringfall::lab {

struct Workers {
    int jobs = 0;                             // 0 is one for each available core
    const std::atomic<bool>* stop = nullptr;  // once it is set, playing ends in Stopped
    std::function<void()> finished_one;       // for a progress line
};

class Stopped : public Error {
public:
    using Error::Error;
};

using Sink = std::function<void(const MatchRecord&)>;

// How the seeds of a game are played: as `run` plays them, unless `make_player` says otherwise.
struct MatchSource {
    using Player = std::function<MatchResult(Seed, const Watcher&)>;

    MatchSource(const Game& played) : game(played) {}

    const Game& game;
    std::function<Player()> make_player;  // called once by each thread
    std::optional<Seed> bots_seed;        // that the bots were drawn from, if not each match's own
};

MatchSource::Player plain_player(const Game& game);

// Plays every seed that is `wanted`, and hands over each match as soon as it ends. No two calls of
// the callbacks overlap. The first failure stops all workers and is thrown on.
void play_seeds(const MatchSource& source, const SeedPlan& seeds, const Workers& workers,
                const std::function<bool(Seed)>& wanted, const Sink& sink);

// The same, in the order of the seeds, so that no sum depends on the number of jobs.
void play_in_order(const MatchSource& source, const SeedPlan& seeds, const Workers& workers,
                   const Sink& sink);

}  // namespace ringfall::lab
