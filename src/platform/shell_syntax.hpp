#pragma once

#include <string>
#include <string_view>
#include <vector>

// The quoting of both shells. It is built on every system, so that every system can test it.

namespace ringfall::platform {

struct ShellSyntax {
    std::string_view quotes;
    char escape;
    char literal_quote;  // within which the escape is an ordinary character
};

inline constexpr ShellSyntax sh_syntax{.quotes = "\"'", .escape = '\\', .literal_quote = '\''};
inline constexpr ShellSyntax cmd_syntax{.quotes = "\"", .escape = '^', .literal_quote = '"'};

// Operators are words of their own, and quotes stay in their words.
std::vector<std::string> split_words(std::string_view command, const ShellSyntax& syntax);

std::string quoted_for_sh(std::string_view word);

// A program on Windows is given one line, which its C library splits into arguments.
std::string quoted_for_windows_program(std::string_view word);

// The same, for a line that cmd.exe reads first. That still fills in %NAME% if there is such a
// variable, which no quoting prevents.
std::string quoted_for_cmd(std::string_view word);

// A word for cmd.exe without its quotes and escapes.
std::string unquoted_for_cmd(std::string_view word);

}  // namespace ringfall::platform
