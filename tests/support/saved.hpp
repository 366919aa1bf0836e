#pragma once

#include <string>
#include <string_view>
#include <vector>

// Texts as editors save them.

namespace testing {

inline std::string repeated(std::string_view part, std::size_t count) {
    std::string text(part);
    while (text.size() < part.size() * count) text += text;
    return text.substr(0, part.size() * count);
}

inline std::string replaced(std::string_view text, char letter, std::string_view with) {
    std::string result;
    for (const char& own : text) result += own == letter ? with : std::string_view(&own, 1);
    return result;
}

// An ASCII text with other line ends, with a byte order mark, and as UTF-16 of each order.
inline std::vector<std::string> ways_to_save(std::string_view text) {
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : replaced(text, '\n', "\r\n")) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    return {replaced(text, '\n', "\r\n"),
            replaced(text, '\n', "\r"),
            "\xEF\xBB\xBF" + std::string(text),
            little,
            big,
            little.substr(2)};
}

// Those of a JSON text, and one with comments and trailing commas. It has no empty object or list.
inline std::vector<std::string> ways_to_save_json(std::string_view text) {
    std::vector<std::string> ways = ways_to_save(text);
    ways.push_back("// a \"note, [\n" + replaced(replaced(text, '}', ", /* ] */}"), ']', ",]"));
    return ways;
}

}  // namespace testing
