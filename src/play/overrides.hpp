#pragma once

#include "scenario/document.hpp"

namespace ringfall {

// What becomes of a product that its key cannot hold. A share always stops at 1.
enum class OutOfRange { refuse, clamp };

// Applies one --set: "PATH=VALUE", "PATH*=FACTOR" or "population=NAME". VALUE is JSON, or else a
// plain string; null removes the key. A * in the path stands for every key or index at its level.
// Returns the change in people's words, with list entries counted from 1:
// "phase 3: wait 150 to 60".
std::string apply_override(Document& document, const std::string& assignment,
                           OutOfRange policy = OutOfRange::refuse);

// Whether the text before an assignment's '=' ends in the * of "*=", and not in a wildcard.
bool is_product(std::string_view path);

}  // namespace ringfall
