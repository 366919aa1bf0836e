#pragma once

#include <string_view>

#include "io/json.hpp"

namespace ringfall::tiled {

// A map (.tmx), tileset (.tsx) or template (.tx) in UTF-8, as Tiled would have saved it in JSON, so
// that one reader serves both formats. Listed tiles stay one text. Errors give the line.
Json json_from_xml(std::string_view text);

}  // namespace ringfall::tiled
