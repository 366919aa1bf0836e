#pragma once

#include "replay/replay.hpp"

namespace ringfall::viewer {

struct NamedReplay {
    std::string name;
    const Replay* replay = nullptr;
};

struct Page {
    std::string html;  // needs no other file and no network
    std::vector<std::string> notices;
    std::optional<Tick> divergence;  // of two runs that differ
};

// With a second run, that is laid over the first.
Page viewer_page(const NamedReplay& first, const std::optional<NamedReplay>& second = {},
                 bool simulate = true);

}  // namespace ringfall::viewer
