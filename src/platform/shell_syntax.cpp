#include "platform/shell_syntax.hpp"

#include <algorithm>
#include <cctype>

namespace ringfall::platform {
namespace {

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool needs_no_quotes(std::string_view word, std::string_view harmless_signs) {
    return !word.empty() && std::ranges::all_of(word, [harmless_signs](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               is_among(letter, harmless_signs);
    });
}

}  // namespace

std::vector<std::string> split_words(std::string_view command, const ShellSyntax& syntax) {
    std::vector<std::string> words(1);
    char quote = 0;
    bool escaped = false;
    for (const char letter : command) {
        const bool plain = quote == 0 && !escaped;
        if (plain && is_among(letter, " \t\n;|&<>()=")) {
            if (letter > ' ') words.emplace_back(1, letter);
            words.emplace_back();
            continue;
        }
        words.back() += letter;
        if (plain && is_among(letter, syntax.quotes)) {
            quote = letter;
        } else if (!escaped && letter == quote) {
            quote = 0;
        }
        escaped = !escaped && letter == syntax.escape && quote != syntax.literal_quote;
    }
    std::erase(words, "");
    return words;
}

std::string quoted_for_sh(std::string_view word) {
    if (needs_no_quotes(word, "_-+=./,:@")) return std::string(word);
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

// Backslashes are ordinary characters, except that a run of them before a quote must be doubled.
std::string quoted_for_windows_program(std::string_view word) {
    // A batch file would take = and a comma for the end of an argument.
    if (needs_no_quotes(word, "_-+./\\:")) return std::string(word);
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

// cmd.exe does not know \", so for it each quote within the word ends or begins the quoting. The
// last quote is escaped if it would begin one, which would swallow the rest of the line.
std::string quoted_for_cmd(std::string_view word) {
    const std::string argument = quoted_for_windows_program(word);
    std::string escaped;
    bool in_quotes = false;
    for (const char& letter : argument) {
        const bool stray_quote = letter == '"' && &letter == &argument.back();
        if (!in_quotes && (stray_quote || is_among(letter, "&|<>()^"))) escaped += '^';
        if (letter == '"') in_quotes = !in_quotes;
        escaped += letter;
    }
    return escaped;
}

std::string unquoted_for_cmd(std::string_view word) {
    std::string text;
    bool in_quotes = false;
    bool escaped = false;
    for (const char letter : word) {
        const bool is_quote = !escaped && letter == '"';
        escaped = !escaped && !in_quotes && letter == '^';
        if (is_quote) in_quotes = !in_quotes;
        if (!is_quote && !escaped) text += letter;
    }
    return text;
}

}  // namespace ringfall::platform
