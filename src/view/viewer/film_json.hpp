#pragma once

#include "view/viewer/film.hpp"

namespace ringfall::viewer {

// In the shapes that page/types.js describes.
Json film_json(const Film& film, const std::string& name);
Json map_json(const Map& map);

}  // namespace ringfall::viewer
