#pragma once

#include "view/viewer/film.hpp"

namespace ringfall::viewer {

struct FilmOptions {
    std::optional<Tick> until;  // no later tick need be right
    bool simulate = true;
    bool death_cams = false;
    LevelPtr level;  // saves building the same map again
};

// Re-simulates the replay while this build gets the recorded hashes, and takes the rest from its
// keyframes and events. The replay must outlive the film.
Film film_of(const Replay& replay, const FilmOptions& options = {});

}  // namespace ringfall::viewer
