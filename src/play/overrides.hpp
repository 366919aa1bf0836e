#pragma once

#include "scenario/document.hpp"

namespace ringfall {

// Applies one --set, "PATH=VALUE". VALUE is JSON, or else a plain string; null removes the key.
// Returns the change in people's words, with list entries counted from 1:
// "phase 3: wait 150 to 60".
std::string apply_override(Document& document, const std::string& assignment);

}  // namespace ringfall
