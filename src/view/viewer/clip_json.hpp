#pragma once

#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// In the shapes that page/types.js describes.
Json clip_json(const Clip& clip, const std::string& name);
Json map_json(const Map& map);

}  // namespace ringfall::viewer
