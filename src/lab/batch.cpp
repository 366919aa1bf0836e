#include "lab/batch.hpp"

#include "lab/store/writer.hpp"

namespace ringfall::lab {

Summary play_batch(const Game& game, const Origin& origin, const SeedPlan& seeds,
                   const Workers& workers, const SummaryOptions& options, const Sink& also) {
    Summary summary(origin, options);
    play_in_order(game, seeds, workers, [&](const MatchRecord& match) {
        summary.add(match);
        if (also) also(match);
    });
    return summary;
}

void fill_store(const std::filesystem::path& path, const Game& game, const Origin& origin,
                const SeedPlan& seeds, const Workers& workers,
                const std::function<void(std::uint64_t)>& begin) {
    StoreWriter store(path, origin);
    store.expect(seeds.range);
    if (begin) begin(store.count_of(seeds));
    try {
        play_seeds(
            game, seeds, workers, [&](Seed seed) { return !store.has(std::to_string(seed)); },
            [&](const MatchRecord& match) { store.add(match); });
    } catch (const Stopped&) {
        throw Stopped(
            fmt::format("stopped; {} holds {} of the {} matches, and the same command "
                        "plays the rest",
                        path.string(), store.count_of(seeds), seeds.size()));
    }
}

}  // namespace ringfall::lab
