#include "lab/run/batch.hpp"

#include "lab/store/writer.hpp"

namespace ringfall::lab {
namespace {

// Whoever is working on the bots does not raise their revision with every build.
void require_same_play(StoreWriter& store, const Game& game) {
    const auto death_cams = store.death_cams();
    if (!death_cams) return;
    play_in_order(
        game, {{death_cams->first, death_cams->first}}, {1}, [&](const MatchRecord& match) {
            if (to_hex(match.hash) == death_cams->second) return;
            fail(
                "{} holds matches that these must not be mixed with (this build plays seed {} "
                "differently); choose another file",
                store.database().name(), match.name);
        });
}

}  // namespace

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
    require_same_play(store, game);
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
