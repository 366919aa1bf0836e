#include "play/golden.hpp"

#include <algorithm>

#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "play/games.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/shipped.hpp"

namespace ringfall {
namespace {

struct ManifestEntry {
    std::string scenario;
    std::optional<std::string> name;
    std::vector<std::string> overrides;
    std::vector<Seed> seeds;
};

Keys keys_of(ManifestEntry& e) {
    return {
        required(key("scenario", "A file, relative to the manifest, or a shipped one", e.scenario)),
        required(key("seeds", "A list of seeds, such as [1, 2]", e.seeds)),
        key("set", "PATH=VALUE overrides", e.overrides),
        key("name", "Of its replays; the scenario's if absent", e.name),
    };
}

struct Manifest {
    std::vector<ManifestEntry> matches;
};

Keys keys_of(Manifest& manifest) {
    return {required(key("matches", "A manifest needs a list of matches", manifest.matches))};
}

std::vector<GoldenMatch> matches_of(const Manifest& manifest, const std::filesystem::path& folder) {
    std::vector<GoldenMatch> matches;
    for (std::size_t i = 0; i < manifest.matches.size(); ++i) {
        const ManifestEntry& entry = manifest.matches[i];
        const std::string path = fmt::format("matches.{}", i);
        const std::filesystem::path file = folder / entry.scenario;
        const std::string name = entry.name.value_or(file.stem().string());
        if (name.find('/') != std::string::npos) reject(path + ".name", "a slash", "a file's name");
        if (entry.seeds.empty()) reject(path + ".seeds", "no seed", "one or more");
        std::error_code unknown;
        const bool shipped =
            !std::filesystem::is_regular_file(file, unknown) && find_shipped(entry.scenario);
        for (const Seed seed : entry.seeds) {
            const std::filesystem::path replay = folder / fmt::format("{}-{}.rfr", name, seed);
            if (std::ranges::count(matches, replay, &GoldenMatch::replay) > 0) {
                reject(path, "a second " + replay.filename().string(), "each name and seed once");
            }
            matches.push_back(
                {shipped ? entry.scenario : file.string(), entry.overrides, seed, replay});
        }
    }
    if (matches.empty()) reject("matches", "no match", "one or more");
    return matches;
}

}  // namespace

std::vector<GoldenMatch> read_manifest(const std::filesystem::path& path) {
    return parse_file(path, [&path](std::string_view text) {
        try {
            Manifest manifest;
            read_keys(parse_json_text(text), slot_of(manifest));
            return matches_of(manifest, path.parent_path());
        } catch (const KeyError& error) {
            fail("{}: {}", error.path(), error.what());
        }
    });
}

std::string play_afresh(const GoldenMatch& match) {
    return record_bytes(*load_game(match.scenario, match.overrides), match.seed, golden_options);
}

}  // namespace ringfall
