#include "platform/shell.hpp"

#include <wordexp.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "platform/shell_syntax.hpp"

namespace ringfall::platform {

std::string shell_word(std::string_view word) {
    return quoted_for_sh(word);
}

std::vector<std::string> split_command(std::string_view command) {
    return split_words(command, sh_syntax);
}

std::string expand_word(const std::string& word) {
    wordexp_t result{};
    if (wordexp(word.c_str(), &result, WRDE_NOCMD) != 0) return {};
    std::string text = result.we_wordc == 1 ? result.we_wordv[0] : "";
    wordfree(&result);
    return text;
}

std::string find_program(const std::string& name) {
    const char* variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : ""; !rest.empty();) {
        const std::string_view folder = rest.substr(0, rest.find(':'));
        std::string file = std::filesystem::path(folder) / name;
        std::error_code unknown;
        if (std::filesystem::is_regular_file(file, unknown)) return file;
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return {};
}

}  // namespace ringfall::platform
