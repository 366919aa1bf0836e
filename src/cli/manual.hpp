#pragma once

#include "cli/arguments.hpp"

// The reference of all commands, made from their declarations.

namespace ringfall::cli {

std::string man_page(std::span<const Usage> commands);
std::string markdown_page(std::span<const Usage> commands);

}  // namespace ringfall::cli
