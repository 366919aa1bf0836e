#include "io/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/error.hpp"

namespace ringfall {
namespace {

struct Character {
    std::uint32_t code = 0;
    std::size_t bytes = 0;  // 0 if the text does not start with UTF-8
};

Character first_character(std::string_view text) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(text[at]); };
    const std::size_t size = std::countl_one(byte(0));
    if (size == 0) return {byte(0), 1};
    if (size == 1 || size > 4 || size > text.size()) return {};
    std::uint32_t code = byte(0) & (0x7FU >> size);
    for (std::size_t at = 1; at < size; ++at) {
        if (std::countl_one(byte(at)) != 1) return {};
        code = code << 6 | (byte(at) & 0x3FU);
    }
    const std::uint32_t least = size == 2 ? 0x80 : size == 3 ? 0x800 : 0x1'0000;
    if (code < least || code > 0x10'FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
    return {code, size};
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t size = first_character(text).bytes;
        if (size == 0) return false;
        text.remove_prefix(size);
    }
    return true;
}

void append_utf8(std::uint32_t code, std::string& out) {
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const std::uint32_t lead = tail == 0 ? 0 : 0xFF80U >> tail;
    out += static_cast<char>(lead | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) fail("found binary data, or UTF-16 text that is cut short");
    const auto unit = [&](std::size_t at) -> std::uint32_t {
        const auto high = static_cast<std::uint8_t>(bytes[at + (big_endian ? 0 : 1)]);
        return high * 256U + static_cast<std::uint8_t>(bytes[at + (big_endian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 2 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_utf8(code, text);
    }
    return text;
}

// Its other bytes are their own code points.
std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
        u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    std::string text;
    for (const char letter : bytes) {
        const std::uint32_t byte = static_cast<std::uint8_t>(letter);
        append_utf8(byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte, text);
    }
    return text;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        fail("found UTF-32 text; save it as UTF-8");
    }
    const bool two = bytes.size() >= 2;
    std::string text;
    if (bytes.starts_with("\xFE\xFF") || (two && bytes[0] == 0)) {
        text = from_utf16(bytes, true);
    } else if (bytes.starts_with("\xFF\xFE") || (two && bytes[1] == 0)) {
        text = from_utf16(bytes, false);
    } else {
        text = bytes;
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end of file
    return text;
}

std::string as_utf8_or_western(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    if (!is_utf8(text)) text = from_windows_1252(text);
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "'";
    while (!text.empty() && shown.size() <= longest) {
        const auto [code, bytes] = first_character(text);
        const bool plain = (code >= ' ' && code <= '~') || code >= 0xA0;
        shown += plain ? std::string(text.substr(0, bytes))
                       : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text[0]));
        text.remove_prefix(plain ? bytes : 1);
    }
    return shown + (text.empty() ? "'" : "...'");
}

}  // namespace ringfall
