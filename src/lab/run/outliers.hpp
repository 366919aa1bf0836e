#pragma once

#include <filesystem>

#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// Plays a match again into a replay, and fails unless it ends in the same hash.
void keep_replay(const Game& game, Seed seed, Hash hash, const std::filesystem::path& path);

// Plays again, and records, the `count` shortest and longest matches, as many timeouts and the
// typical match. That is far cheaper than recording all matches in case they stand out. Returns
// the files.
std::vector<std::string> keep_outliers(const Game& game, const Summary& summary,
                                       const std::filesystem::path& folder, std::size_t count);

}  // namespace ringfall::lab
