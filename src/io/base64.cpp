#include "io/base64.hpp"

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "platform/codecs.hpp"

namespace ringfall {

std::string to_base64(std::string_view bytes) {
    return platform::encode_base64(bytes);
}

std::vector<std::uint8_t> from_base64(std::string_view text) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string digits(text.substr(0, text.find_last_not_of("= \t\r\n") + 1));
    std::erase_if(digits, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    if (const std::size_t stray = digits.find_first_not_of(alphabet); stray != std::string::npos) {
        fail("found {} in base64 data", excerpt(digits.substr(stray, 1)));
    }
    // The library wants whole groups of four, so the last is filled with zero bits.
    const std::size_t size = digits.size() * 3 / 4;
    digits.resize((digits.size() + 3) / 4 * 4, 'A');
    std::vector<std::uint8_t> bytes = platform::decode_base64(digits);
    bytes.resize(size);
    return bytes;
}

}  // namespace ringfall
