#include "io/encoding.hpp"

#include <utf8.h>

#include <cstdint>

#include "core/error.hpp"
#include "platform/codecs.hpp"

namespace ringfall {
namespace {

using platform::Encoding;

// A code unit that stands for no character becomes U+FFFD, so that one bad letter in a name or a
// comment does not cost the whole file.
std::string decoded(std::string_view bytes, Encoding encoding) {
    const bool utf16 = encoding != Encoding::windows_1252;
    if (utf16 && bytes.size() % 2 != 0) fail("found binary data, or UTF-16 text that is cut short");
    std::optional<std::string> text = platform::decode_text(bytes, encoding);
    if (!text) {
        fail("found {} text, which this system cannot decode; save it as UTF-8",
             utf16 ? "UTF-16" : "Windows-1252");
    }
    return std::move(*text);
}

}  // namespace

std::string_view utf16_mark_of(std::string_view bytes) {
    if (bytes.size() < 2) return {};
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return "\xFE\xFF";
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return "\xFF\xFE";
    return {};
}

std::string as_utf8(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        fail("found UTF-32 text; save it as UTF-8");
    }
    const std::string_view mark = utf16_mark_of(bytes);
    const Encoding order =
        mark == "\xFE\xFF" ? Encoding::utf16_big_endian : Encoding::utf16_little_endian;
    std::string text = mark.empty() ? std::string(bytes) : decoded(bytes, order);
    if (utf8::starts_with_bom(text.begin(), text.end())) text.erase(0, 3);
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end of file
    return text;
}

std::string as_utf8_or_western(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    if (!utf8::is_valid(text.begin(), text.end())) text = decoded(text, Encoding::windows_1252);
    return text;
}

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(std::string(text)));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "'";
    while (!text.empty() && shown.size() <= longest) {
        const std::string_view longest_letter = text.substr(0, 4);
        auto after = longest_letter.begin();
        const bool valid = utf8::find_invalid(after, longest_letter.end()) != after;
        const std::uint32_t code = valid ? utf8::unchecked::next(after) : 0;
        const std::size_t bytes = after - longest_letter.begin();
        const bool plain = (code >= ' ' && code <= '~') || code >= 0xA0;
        shown += plain ? std::string(text.substr(0, bytes))
                       : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text[0]));
        text.remove_prefix(plain ? bytes : 1);
    }
    return shown + (text.empty() ? "'" : "...'");
}

}  // namespace ringfall
