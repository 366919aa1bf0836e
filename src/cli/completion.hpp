#pragma once

#include "cli/arguments.hpp"

// Scripts that complete commands, options, choices, shipped scenarios and files.

namespace ringfall::cli {

std::string bash_completion(std::span<const Usage> commands);
std::string zsh_completion(std::span<const Usage> commands);
std::string fish_completion(std::span<const Usage> commands);

}  // namespace ringfall::cli
