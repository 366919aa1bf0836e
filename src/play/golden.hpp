#pragma once

#include <filesystem>

#include "replay/recorder.hpp"

namespace ringfall {

// One match that a manifest lists.
struct GoldenMatch {
    std::string scenario;  // a file, or the name of a shipped one
    std::vector<std::string> overrides;
    Seed seed = 0;
    std::filesystem::path replay;  // NAME-SEED.rfr, beside the manifest
};

// Golden matches are short, and their builds gone when they are compared, so they store more state.
inline constexpr RecordOptions golden_options{.keyframe_ticks = 300};

// Fails on a manifest that lists no match.
std::vector<GoldenMatch> read_manifest(const std::filesystem::path& path);

// The files beside a manifest that are named as its replays are, but that it does not list.
std::vector<std::string> unlisted_replays(const std::filesystem::path& manifest,
                                          std::span<const GoldenMatch> matches);

// Removes `file` only if it is what a failed check leaves: a replay of the stored one's seed, and
// not that very file. Returns whether it did.
bool remove_failed_run(const std::filesystem::path& file, const std::filesystem::path& stored);

// Plays it with this build's scenario, rules and bots, and returns the replay's bytes.
std::string play_afresh(const GoldenMatch& match);

}  // namespace ringfall
