#include "lab/run/outliers.hpp"

#include <set>

#include "play/games.hpp"
#include "replay/recorder.hpp"

namespace ringfall::lab {

std::vector<std::string> keep_outliers(const Game& game, const Summary& summary,
                                       const std::filesystem::path& folder, std::size_t count) {
    std::vector<std::string> files;
    std::set<Seed> kept;
    const auto keep = [&](std::string_view kind, std::span<const ExampleMatch> matches) {
        for (const ExampleMatch& match : matches.first(std::min(count, matches.size()))) {
            if (!kept.insert(*match.seed).second) continue;
            files.push_back(folder / fmt::format("{}-{}.rfr", kind, match.name));
            Hash hash = 0;
            write_replay(files.back(), [&](const ByteSink& sink) {
                hash = record(game, *match.seed, sink).hash;
            });
            if (hash != match.hash) {
                fail("seed {} is stored with the hash {}, but this build plays it to {}",
                     match.name, to_hex(match.hash), to_hex(hash));
            }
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
