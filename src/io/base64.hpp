#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ringfall {

std::string to_base64(std::string_view bytes);

// Padding is optional, and blanks and line breaks are skipped. Any other stray character fails.
std::vector<std::uint8_t> from_base64(std::string_view text);

}  // namespace ringfall
