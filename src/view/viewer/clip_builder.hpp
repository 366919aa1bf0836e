#pragma once

#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

struct ClipOptions {
    std::optional<Tick> until;  // no later tick need be right
    bool simulate = true;
    bool death_cams = false;
    bool cards = false;  // what agents are doing, and why
    LevelPtr level;      // saves building the same map again
};

// Re-simulates the replay while this build gets the recorded hashes, and takes the rest from its
// keyframes and events. The replay must outlive the clip.
Clip build_clip(const Replay& replay, const ClipOptions& options = {});

}  // namespace ringfall::viewer
