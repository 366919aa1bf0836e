#include "lab/run/batch.hpp"

#include "lab/store/reader.hpp"
#include "lab/store/writer.hpp"
#include "platform/files.hpp"
#include "scenario/game.hpp"

namespace ringfall::lab {
namespace {

// Whoever is working on the bots does not raise their revision with every build, and an external
// bot may depend on files that its command does not name.
void require_same_play(StoreWriter& store, const MatchSource& source, const Workers& workers) {
    const auto stored = store.any_match();
    if (!stored) return;
    const auto check = [&](const MatchRecord& match) {
        if (to_hex(match.hash) == stored->second) return;
        const auto& bots = source.game.seating.external_bots;
        const std::string reason =
            bots.empty()
                ? fmt::format("this build plays seed {} differently", match.name)
                : fmt::format(
                      "seed {} now plays differently: the program of {} has changed or "
                      "does not repeat itself, unless Ringfall was rebuilt",
                      match.name, bots.size() == 1 ? "the bot \"" + bots[0].name + "\"" : "a bot");
        fail("{} holds matches that these must not be mixed with ({}); choose another file",
             store.database().name(), reason);
    };
    play_in_order(source, {{stored->first, stored->first}}, {1, workers.stop}, check);
}

}  // namespace

Summary play_batch(const MatchSource& source, const Origin& origin, const SeedPlan& seeds,
                   const Workers& workers, const SummaryOptions& options, const Sink& also,
                   const std::optional<std::filesystem::path>& store) {
    Summary summary(origin, options);
    const auto add = [&](const MatchRecord& match) {
        summary.add(match);
        if (also) also(match);
    };
    if (!store) {
        play_in_order(source, seeds, workers, add);
        return summary;
    }
    fill_store(*store, source, origin, seeds, workers);
    StoreReader reader(*store);
    while (const std::optional<MatchRecord> match = reader.next()) {
        if (match->seed && seeds.contains(*match->seed)) add(*match);
    }
    return summary;
}

void fill_store(const std::filesystem::path& path, const MatchSource& source, const Origin& origin,
                const SeedPlan& seeds, const Workers& workers,
                const std::function<void(std::uint64_t)>& begin) {
    StoreWriter store(path, origin);
    // Shards are made to be written on one machine and read on another.
    store.use_write_ahead_log(seeds.shards == 1 && !platform::is_on_network(path));
    try {
        require_same_play(store, source, workers);
        store.expect(seeds.range);
        if (begin) begin(store.count_of(seeds));
        play_seeds(
            source, seeds, workers, [&](Seed seed) { return !store.has(std::to_string(seed)); },
            [&](const MatchRecord& match) { store.add(match); });
    } catch (const Stopped&) {
        throw Stopped(
            fmt::format("stopped; {} holds {} of the {} matches, and the same command "
                        "plays the rest",
                        path.string(), store.count_of(seeds), seeds.size()));
    }
}

}  // namespace ringfall::lab
