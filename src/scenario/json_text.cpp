#include "scenario/json_text.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"

namespace ringfall {
namespace {

void append_utf8(std::uint32_t code, std::string& out) {
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const std::uint32_t lead = tail == 0 ? 0 : 0xFF80U >> tail;
    out += static_cast<char>(lead | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) fail("the UTF-16 text is cut short");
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

std::string place_of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    const auto starts_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto breaks =
        std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    return fmt::format("line {}, column {}", breaks + 1,
                       std::ranges::count_if(line, starts_letter) + 1);
}

// One past the string or comment that starts at `at`; `at` itself if neither does.
std::size_t skip_string_or_comment(std::string_view text, std::size_t at) {
    if (text.substr(at, 2) == "//") return std::min(text.find_first_of("\r\n", at), text.size());
    if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
    if (text[at] != '"') return at;
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    return std::min(at + 1, text.size());
}

// Blanks trailing commas, which keeps every position, and refuses deep nesting and repeated keys.
void prepare(std::string& text) {
    std::vector<std::set<std::string_view>> open;
    std::size_t last = std::string::npos;  // where the last token started
    std::size_t last_end = 0;
    bool value_before_comma = false;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        const std::size_t end = std::max(skip_string_or_comment(text, at), at + 1);
        const char previous = last == std::string::npos ? '[' : text[last];
        if (letter == 0) fail("{}: found a zero byte; allowed: JSON text", place_of(text, at));
        if (letter == '{' || letter == '[') open.emplace_back();
        if (std::ssize(open) > max_json_depth) {
            fail("{}: found deeper nesting than the {} levels allowed", place_of(text, at),
                 max_json_depth);
        }
        if (letter == ',')
            value_before_comma = previous != '[' && previous != '{' && previous != ',';
        if (letter == '}' || letter == ']') {
            if (previous == ',' && value_before_comma) text[last] = ' ';
            if (!open.empty()) open.pop_back();
        }
        const auto key =
            previous == '"' ? std::string_view(text).substr(last, last_end - last) : "";
        if (letter == ':' && !key.empty() && !open.empty() && !open.back().insert(key).second) {
            fail("{}: found the key {} repeated; allowed: each key once", place_of(text, last),
                 key);
        }
        if (std::string_view(" \t\r\n/").find(letter) == std::string_view::npos) {
            last = at;
            last_end = end;
        }
        at = end;
    }
}

// The library's own words, without its prefix and with a hint for the commonest slips.
std::string explain(const Json::parse_error& error, std::string_view text, std::size_t offset) {
    const std::string_view what = error.what();
    std::string reason(what.substr(std::min(what.find(" - "), what.size() - 3) + 3).substr(0, 200));
    const auto is_digit = [&](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    const std::size_t comma = text.find_last_not_of("0123456789", offset);
    if (comma < text.size() && text[comma] == ',' && is_digit(comma - 1) && is_digit(comma + 1)) {
        reason += " (write numbers with a decimal point and no commas: 0.5, 1000)";
    } else if (what.find("UTF-8") != std::string_view::npos) {
        reason += " (save the file as UTF-8)";
    }
    return reason;
}

}  // namespace

// The text starts with an ASCII character, so a zero among the first two bytes also means UTF-16.
std::string as_utf8(std::string_view bytes) {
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
    return text;
}

Json parse_json_text(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    prepare(text);
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(error.byte, 1) - 1, text.size());
        fail("{}: not valid JSON: {}", place_of(text, offset), explain(error, text, offset));
    } catch (const Json::out_of_range& error) {
        const std::string_view what = error.what();
        fail("not valid JSON: {}", what.substr(what.find(' ') + 1, 200));
    }
}

std::string describe(const Json& value) {
    std::string text = to_line(value);
    if (text.size() <= 48) return text;
    if (value.is_array()) return fmt::format("a list of {}", value.size());
    return value.is_object() ? "an object" : "a long text";
}

}  // namespace ringfall
