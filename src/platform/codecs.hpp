#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The system's own converters. io/base64.hpp and io/encoding.hpp check what they are given.

namespace ringfall::platform {

// Padded, and on one line.
std::string encode_base64(std::string_view bytes);

// Of whole groups of four digits, without padding or spaces.
std::vector<std::uint8_t> decode_base64(const std::string& digits);

enum class Encoding { utf16_little_endian, utf16_big_endian, windows_1252 };

// UTF-8, with U+FFFD for each code unit that stands for no character. UTF-16 must have an even
// number of bytes. Nothing if the system lacks the converter.
std::optional<std::string> decode_text(std::string_view bytes, Encoding encoding);

}  // namespace ringfall::platform
