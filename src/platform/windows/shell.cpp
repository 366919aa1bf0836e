#include "platform/shell.hpp"

#include <algorithm>
#include <filesystem>

#include "platform/shell_syntax.hpp"
#include "platform/windows/api.hpp"

namespace ringfall::platform {
namespace {

std::wstring with_variables(const std::wstring& text) {
    std::wstring filled(ExpandEnvironmentStringsW(text.c_str(), nullptr, 0), L'\0');
    ExpandEnvironmentStringsW(text.c_str(), filled.data(), static_cast<DWORD>(filled.size()));
    return filled.substr(0, filled.find(L'\0'));
}

}  // namespace

std::string shell_word(std::string_view word) {
    return quoted_for_cmd(word);
}

std::vector<std::string> split_command(std::string_view command) {
    return split_words(command, cmd_syntax);
}

std::string expand_word(const std::string& word) {
    return to_utf8(with_variables(to_utf16(unquoted_for_cmd(word))));
}

// cmd.exe looks in the current folder first, and needs no extension for these kinds of file.
std::string find_program(const std::string& name) {
    const std::filesystem::path program = to_utf16(name);
    const std::wstring folders = program.has_parent_path() ? L";" : with_variables(L";%PATH%");
    for (std::wstring_view rest = folders; !rest.empty();) {
        const std::wstring_view folder = rest.substr(0, rest.find(L';'));
        for (const wchar_t* extension : {L".com", L".exe", L".bat", L".cmd", L""}) {
            if (*extension == 0 && !program.has_extension()) continue;
            const std::filesystem::path file = (folder / program).native() + extension;
            std::error_code unknown;
            if (std::filesystem::is_regular_file(file, unknown)) return file.string();
        }
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return {};
}

}  // namespace ringfall::platform
