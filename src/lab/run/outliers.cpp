#include "lab/run/outliers.hpp"

#include <set>

#include "play/games.hpp"
#include "replay/recorder.hpp"

namespace ringfall::lab {

void keep_replay(const Game& game, Seed seed, Hash hash, const std::filesystem::path& path) {
    Hash played = 0;
    write_replay(path, [&](const ByteSink& sink) { played = record(game, seed, sink).hash; });
    if (played != hash) {
        fail("seed {} is stored with the hash {}, but this build plays it to {}", seed,
             to_hex(hash), to_hex(played));
    }
}

std::vector<std::string> keep_outliers(const Game& game, const Summary& summary,
                                       const std::filesystem::path& folder, std::size_t count) {
    std::vector<std::string> files;
    std::set<Seed> kept;
    const auto keep = [&](std::string_view kind, std::span<const ExampleMatch> matches) {
        for (const ExampleMatch& match : matches.first(std::min(count, matches.size()))) {
            if (!match.seed || !kept.insert(*match.seed).second) continue;
            files.push_back((folder / fmt::format("{}-{}.rfr", kind, match.name)).string());
            keep_replay(game, *match.seed, match.hash, files.back());
        }
    };
    if (summary.matches == 0) return files;
    keep("timeout", summary.timeouts);
    keep("shortest", summary.shortest);
    keep("longest", summary.longest);
    keep("typical", {&summary.typical(), 1});
    return files;
}

}  // namespace ringfall::lab
