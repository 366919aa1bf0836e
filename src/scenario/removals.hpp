#pragma once

#include "engine/scenario/keys.hpp"
#include "scenario/document.hpp"

namespace ringfall {

// Adds to the document's removals what a change took away from the JSON that it had before.
void note_removals(Document& document, const Json& before, const std::string& origin);

// If the key at `fault` refers to an entry that was removed: each such entry, who removed it, and
// all that still refers to it. Otherwise empty. `root` has the document's keys.
std::string references_to_removed(const Document& document, const Slot& root,
                                  const std::string& fault);

}  // namespace ringfall
