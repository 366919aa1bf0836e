#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ringfall::cli {

// The .rfr files in a folder and below it, in order, relative to it.
std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder);

// A path as one word for a shell, which no command takes for an option.
std::string shell_path(const std::string& path);

}  // namespace ringfall::cli
