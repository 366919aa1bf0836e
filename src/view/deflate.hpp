#pragma once

#include <string>
#include <string_view>

namespace ringfall {

enum class DeflateEffort { quick, usual };

// In the zlib format, which browsers know as "deflate".
std::string deflated(std::string_view bytes, DeflateEffort effort = DeflateEffort::usual);

}  // namespace ringfall
