#pragma once

#include <string>

#include "view/image.hpp"

namespace ringfall {

// The bytes of an 8-bit RGB PNG file.
std::string encode_png(const Image& image);

}  // namespace ringfall
