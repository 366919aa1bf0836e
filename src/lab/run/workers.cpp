#include "lab/run/workers.hpp"

#include <mutex>
#include <thread>

#include "engine/control/runner.hpp"
#include "lab/run/observer.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

// What the workers of one run share.
struct Run {
    const Game& game;
    const SeedPlan& seeds;
    const Workers& workers;
    const std::function<bool(Seed)>& wanted;
    const Sink& sink;

    std::mutex mutex;
    std::uint64_t next_index = 0;
    std::exception_ptr failure;

    std::optional<Seed> take_seed() {
        const std::scoped_lock lock(mutex);
        while (!failure) {
            const std::optional<Seed> seed = seeds.at(next_index++);
            if (!seed || wanted(*seed)) return seed;
        }
        return std::nullopt;
    }

    void play_all() {
        GameControllers controllers(game);
        Observer observer(game);
        std::optional<Seed> seed;
        const Watcher watch = [&, stop = workers.stop](const Match& match, auto) {
            if (stop != nullptr && stop->load(std::memory_order_relaxed)) throw Stopped("stopped");
            observer.watch(match, *seed);
        };
        for (seed = take_seed(); seed; seed = take_seed()) {
            const MatchRecord record = observer.finish(play_one(controllers, *seed, watch));
            const std::scoped_lock lock(mutex);
            sink(record);
            if (workers.finished_one) workers.finished_one();
        }
    }

    static MatchResult play_one(GameControllers& controllers, Seed seed, const Watcher& watch) {
        try {
            return controllers.play(seed, watch);
        } catch (const std::logic_error& error) {
            throw std::logic_error(fmt::format("seed {}: {}", seed, error.what()));
        } catch (const Stopped&) {
            throw;
        } catch (const Error& error) {
            fail("seed {}: {}", seed, error.what());
        }
    }

    void keep_failure() {
        const std::scoped_lock lock(mutex);
        if (!failure) failure = std::current_exception();
    }

    void work() {
        try {
            play_all();
        } catch (...) {
            keep_failure();
        }
    }
};

}  // namespace

void play_seeds(const Game& game, const SeedPlan& seeds, const Workers& workers,
                const std::function<bool(Seed)>& wanted, const Sink& sink) {
    Run run{game, seeds, workers, wanted, sink};
    const std::uint64_t jobs = std::min<std::uint64_t>(
        workers.jobs > 0 ? workers.jobs : std::thread::hardware_concurrency(), seeds.size());
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < jobs) others.emplace_back([&run] { run.work(); });
    } catch (...) {
        run.keep_failure();
    }
    run.work();
    for (std::thread& thread : others) thread.join();
    if (run.failure) std::rethrow_exception(run.failure);
}

void play_in_order(const Game& game, const SeedPlan& seeds, const Workers& workers,
                   const Sink& sink) {
    std::map<Seed, MatchRecord> early;
    std::uint64_t due = 0;
    const auto reorder = [&](const MatchRecord& match) {
        early.emplace(*match.seed, match);
        for (; !early.empty() && early.begin()->first == seeds.at(due); ++due) {
            sink(early.begin()->second);
            early.erase(early.begin());
        }
    };
    play_seeds(game, seeds, workers, [](Seed) { return true; }, reorder);
}

}  // namespace ringfall::lab
