#pragma once

#include <filesystem>

#include "lab/import/log.hpp"
#include "lab/run/seeds.hpp"

namespace ringfall::lab {

struct ImportSettings {
    LogFormat log;
    std::string prefix;               // for the names of the matches
    SeedPlan share{{0, UINT64_MAX}};  // which matches to keep, by their place among all
};

// The real matches in one file, whose format is told from its contents.
std::vector<MatchRecord> read_matches(const std::string& file, const LogFormat& format,
                                      std::vector<std::string>& notes);

// Adds the files' matches to a store: all of them or, if any file is at fault, none. Returns what
// the user should know about how they were read.
std::vector<std::string> import_matches(std::span<const std::string> files,
                                        const std::filesystem::path& store,
                                        const ImportSettings& settings);

}  // namespace ringfall::lab
