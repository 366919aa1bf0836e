#pragma once

#include "engine/state/snapshot.hpp"

namespace ringfall {

// The content of a KEYF chunk. Quiet tables are stored as their changes from `start`, the state at
// tick 0; for that state itself, `start` is empty.
std::string encode_keyframe(const Snapshot& state, const Snapshot& start,
                            const std::vector<Layout>& layouts);
Snapshot decode_keyframe(std::string_view content, const Snapshot& start,
                         const std::vector<Layout>& layouts);

}  // namespace ringfall
