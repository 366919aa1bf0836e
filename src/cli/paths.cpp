#include "cli/paths.hpp"

#include <algorithm>

#include "platform/shell.hpp"

namespace ringfall::cli {

std::string shell_path(const std::string& path) {
    return platform::shell_word(path.starts_with('-') ? "./" + path : path);
}

std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".rfr" || entry.is_directory()) continue;
        names.push_back(entry.path().lexically_relative(folder));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace ringfall::cli
