#include "play/golden.hpp"

#include <set>

#include "core/decimal.hpp"
#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "play/games.hpp"
#include "replay/replay.hpp"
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
        required(
            key("seeds", "A list of seeds, such as [1, 2], or a range such as \"1..20\"", e.seeds)),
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

// "1..20", alone or in the list, stands for those seeds.
Json with_ranges_spelled_out(const Json& seeds, const std::string& path) {
    constexpr std::uint64_t most_seeds = 100'000;
    Json list = Json::array();
    for (const Json& entry : seeds) {  // a value that is no list is its own one entry
        const auto* const text = entry.get_ptr<const std::string*>();
        if (text == nullptr || text->find("..") == std::string::npos) {
            list.push_back(entry);
            continue;
        }
        const auto range = parse_range(*text);
        if (!range || range->second - range->first >= most_seeds || list.size() > most_seeds) {
            reject(path, describe(entry),
                   fmt::format("a rising range such as \"1..20\", of up to {} seeds", most_seeds));
        }
        for (std::uint64_t i = 0; i <= range->second - range->first; ++i)
            list.push_back(range->first + i);
    }
    return list;
}

Manifest parse_manifest(std::string_view text) {
    Json json = parse_json_text(text);
    for (std::size_t i = 0;
         find_path(json, fmt::format("matches.{}", i)) != nullptr && json["matches"].is_array();
         ++i) {
        const std::string path = fmt::format("matches.{}.seeds", i);
        const Json* const seeds = find_path(json, path);
        if (seeds != nullptr && !seeds->is_object() && !seeds->is_null())
            json["matches"][i]["seeds"] = with_ranges_spelled_out(*seeds, path);
    }
    Manifest manifest;
    read_keys(json, slot_of(manifest));
    return manifest;
}

// Of a file named NAME-SEED.rfr.
std::optional<Seed> seed_in_name(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t dash = stem.rfind('-');
    if (file.extension() != ".rfr" || dash == std::string::npos) return std::nullopt;
    return parse_unsigned(stem.substr(dash + 1));
}

std::vector<GoldenMatch> matches_of(const Manifest& manifest, const std::filesystem::path& folder) {
    std::vector<GoldenMatch> matches;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < manifest.matches.size(); ++i) {
        const ManifestEntry& entry = manifest.matches[i];
        const std::string path = fmt::format("matches.{}", i);
        const std::filesystem::path file = folder / entry.scenario;
        const std::string name =
            entry.name.value_or("").empty() ? file.stem().string() : *entry.name;
        if (name.find('/') != std::string::npos) reject(path + ".name", "a slash", "a file's name");
        if (entry.seeds.empty()) reject(path + ".seeds", "no seed", "one or more");
        std::error_code unknown;
        const bool shipped =
            !std::filesystem::is_regular_file(file, unknown) && find_shipped(entry.scenario);
        for (const Seed seed : entry.seeds) {
            const std::filesystem::path replay = folder / fmt::format("{}-{}.rfr", name, seed);
            if (!taken.insert(replay.string()).second) {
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
            return matches_of(parse_manifest(text), path.parent_path());
        } catch (const KeyError& error) {
            fail("{}: {}", error.path(), error.what());
        }
    });
}

std::vector<std::string> unlisted_replays(const std::filesystem::path& manifest,
                                          std::span<const GoldenMatch> matches) {
    const std::filesystem::path folder = manifest.parent_path();
    std::set<std::string> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder / ".", unreadable)) {
        if (seed_in_name(entry.path())) files.insert((folder / entry.path().filename()).string());
    }
    for (const GoldenMatch& match : matches) files.erase(match.replay.string());
    return {files.begin(), files.end()};
}

bool remove_failed_run(const std::filesystem::path& file, const std::filesystem::path& stored) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(file, unknown) ||
        std::filesystem::equivalent(file, stored, unknown))
        return false;
    try {
        if (read_replay(file).header().seed != seed_in_name(stored)) return false;
    } catch (const Error&) {
        return false;
    }
    if (!std::filesystem::remove(file, unknown))
        fail("cannot remove {}: {}", file.string(), unknown.message());
    return true;
}

std::string play_afresh(const GoldenMatch& match) {
    return record_bytes(*load_game(match.scenario, match.overrides), match.seed, golden_options);
}

}  // namespace ringfall
