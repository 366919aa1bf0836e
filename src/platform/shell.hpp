#pragma once

#include <string>
#include <string_view>
#include <vector>

// The language of the system's shell, which is /bin/sh or cmd.exe. Nothing here runs a command.

namespace ringfall::platform {

// One word of a command that people can paste into the shell.
std::string shell_word(std::string_view word);

// Operators are words of their own, and quotes stay in their words.
std::vector<std::string> split_command(std::string_view command);

// Without its quotes, and with variables and ~ filled in; empty unless that gives one word.
std::string expand_word(const std::string& word);

// The file that the shell finds for a program's name by way of PATH; empty if there is none.
std::string find_program(const std::string& name);

}  // namespace ringfall::platform
