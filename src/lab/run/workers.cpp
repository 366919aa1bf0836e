#include "lab/run/workers.hpp"

#include <mutex>

#include "io/parallel.hpp"
#include "lab/run/observer.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

// What the workers of one run share.
struct Run {
    const MatchSource& source;
    const SeedPlan& seeds;
    const Workers& workers;
    const std::function<bool(Seed)>& wanted;
    const Sink& sink;

    std::mutex mutex;

    std::optional<Seed> take_seed(WorkQueue& queue) {
        const std::scoped_lock lock(mutex);
        while (const std::optional<std::uint64_t> index = queue.take()) {
            const Seed seed = *seeds.at(*index);
            if (wanted(seed)) return seed;
        }
        return std::nullopt;
    }

    void play_all(WorkQueue& queue) {
        const MatchSource::Player player =
            source.make_player ? source.make_player() : plain_player(source.game);
        Observer observer(source.game);
        std::optional<Seed> seed;
        const Watcher watch = [&, stop = workers.stop](const Match& match, auto) {
            if (stop != nullptr && stop->load(std::memory_order_relaxed)) throw Stopped("stopped");
            observer.watch(match, source.bots_seed.value_or(*seed));
        };
        for (seed = take_seed(queue); seed; seed = take_seed(queue)) {
            const MatchRecord record = observer.finish(play_one(player, *seed, watch));
            const std::scoped_lock lock(mutex);
            sink(record);
            if (workers.finished_one) workers.finished_one();
        }
    }

    static MatchResult play_one(const MatchSource::Player& player, Seed seed,
                                const Watcher& watch) {
        try {
            return player(seed, watch);
        } catch (const std::logic_error& error) {
            throw std::logic_error(fmt::format("seed {}: {}", seed, error.what()));
        } catch (const Stopped&) {
            throw;
        } catch (const Error& error) {
            fail("seed {}: {}", seed, error.what());
        }
    }
};

}  // namespace

MatchSource::Player plain_player(const Game& game) {
    return [controllers = std::make_shared<GameControllers>(game)](
               Seed seed, const Watcher& watch) { return controllers->play(seed, watch); };
}

void play_seeds(const MatchSource& source, const SeedPlan& seeds, const Workers& workers,
                const std::function<bool(Seed)>& wanted, const Sink& sink) {
    Run run{source, seeds, workers, wanted, sink};
    try {
        parallel_for(seeds.size(), workers.jobs, [&run](WorkQueue& queue) { run.play_all(queue); });
    } catch (const Error&) {
        // A wait for a bot or a store that was cut short is no fault of theirs.
        if (workers.stop != nullptr && *workers.stop) throw Stopped("stopped");
        throw;
    }
}

void play_in_order(const MatchSource& source, const SeedPlan& seeds, const Workers& workers,
                   const Sink& sink) {
    std::map<Seed, MatchRecord> early;
    std::uint64_t due = 0;
    const auto reorder = [&](const MatchRecord& match) {
        early.emplace(*match.seed, match);
        for (; !early.empty() && early.begin()->first == seeds.at(due); ++due) {
            // Taken out first, so that a sink which throws gets nothing more from other workers.
            sink(early.extract(early.begin()).mapped());
        }
    };
    play_seeds(source, seeds, workers, [](Seed) { return true; }, reorder);
}

}  // namespace ringfall::lab
