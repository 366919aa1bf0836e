#pragma once

#include "view/viewer/clip.hpp"
#include "view/viewer/divergence.hpp"

namespace ringfall::viewer {

// In the shapes that page/clip/types.js describes.
Json clip_json(const Clip& clip, const std::string& name);
Json comparison_json(const RunComparison& comparison);
Json map_json(const Map& map, std::span<const Place> places);

}  // namespace ringfall::viewer
