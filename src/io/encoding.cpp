#include "io/encoding.hpp"

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "core/error.hpp"

namespace ringfall {
namespace {

// A code unit that stands for no character becomes U+FFFD, so that one bad letter in a name or a
// comment does not cost the whole file.
std::string decoded(std::string_view bytes, const char* encoding, std::size_t unit_bytes) {
    if (bytes.size() % unit_bytes != 0) fail("found binary data, or UTF-16 text that is cut short");
    const auto opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        fail("found {} text, which this system cannot decode; save it as UTF-8", encoding);
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    std::string text;
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool stuck =
            iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (!stuck) continue;
        text += "\uFFFD";
        in += unit_bytes;
        left -= unit_bytes;
    }
    return text;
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
    const char* const order = mark == "\xFE\xFF" ? "UTF-16BE" : "UTF-16LE";
    std::string text = mark.empty() ? std::string(bytes) : decoded(bytes, order, 2);
    if (utf8::starts_with_bom(text.begin(), text.end())) text.erase(0, 3);
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end of file
    return text;
}

std::string as_utf8_or_western(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    if (!utf8::is_valid(text.begin(), text.end())) text = decoded(text, "WINDOWS-1252", 1);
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
