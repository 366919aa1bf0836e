#include "io/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace ringfall {
namespace {

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

char folded(char letter) {
    return letter == '-' || letter == ' ' ? '_' : lower_letter(letter);
}

// Insertions, deletions, changes and swaps of neighbours; letter case is free.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& best = table[i][j];
            best = std::max(i, j);
            if (i == 0 || j == 0) continue;
            const std::size_t change = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
            best =
                std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = std::min(best, table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[a.size()][b.size()];
}

}  // namespace

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(text[i]);
        const auto next = static_cast<std::uint8_t>(i + 1 < text.size() ? text[i + 1] : 0);
        if (byte == 0xC2 && next >= 0x80 && next <= 0x9F) {  // U+0080 to U+009F are controls too
            safe += fmt::format("\\x{:02x}", next);
            ++i;
        } else if (byte < ' ' || byte == 0x7F) {
            safe += fmt::format("\\x{:02x}", byte);
        } else {
            safe += text[i];
        }
    }
    return with_overrides_escaped(safe);
}

std::string with_overrides_escaped(std::string_view text) {
    constexpr std::pair<std::uint32_t, std::uint32_t> unsafe[] = {
        {0x80, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}};
    constexpr std::string_view first_bytes_of_unsafe = "\xC2\xE2\xEF";
    std::string safe;
    while (!text.empty()) {
        const std::size_t plain = std::min(text.find_first_of(first_bytes_of_unsafe), text.size());
        safe += text.substr(0, plain);
        text.remove_prefix(plain);
        const std::string_view letter = text.substr(0, text.starts_with('\xC2') ? 2 : 3);
        const bool whole = !letter.empty() && utf8::is_valid(letter.begin(), letter.end());
        const std::uint32_t code = whole ? utf8::unchecked::peek_next(letter.begin()) : 0;
        const bool escape = std::ranges::any_of(
            unsafe, [code](auto range) { return code >= range.first && code <= range.second; });
        const std::string_view taken = letter.substr(0, whole ? letter.size() : 1);
        safe += escape ? fmt::format("\\u{:04x}", code) : std::string(taken);
        text.remove_prefix(taken.size());
    }
    return safe;
}

std::string clock_time(Tick ticks, std::int32_t tick_rate) {
    const int total = ticks / tick_rate;
    if (total < 3600) return fmt::format("{}:{:02}", total / 60, total % 60);
    return fmt::format("{}:{:02}:{:02}", total / 3600, total / 60 % 60, total % 60);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

bool matches_pattern(std::string_view text, std::string_view pattern) {
    const std::size_t first_star = pattern.find('*');
    if (first_star == std::string_view::npos) return text == pattern;
    if (!text.starts_with(pattern.substr(0, first_star))) return false;
    text.remove_prefix(first_star);
    pattern.remove_prefix(first_star + 1);
    // The earliest place for each part leaves the most room for the rest.
    for (std::size_t star = 0; (star = pattern.find('*')) != std::string_view::npos;) {
        const std::size_t found = text.find(pattern.substr(0, star));
        if (found == std::string_view::npos) return false;
        text.remove_prefix(found + star);
        pattern.remove_prefix(star + 1);
    }
    return text.ends_with(pattern);
}

std::string joined(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : ", ") + word;
    return text;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
    word = word.substr(0, 64);
    std::string nearest;
    std::size_t fewest = std::max<std::size_t>(2, word.size() / 2) + 1;
    for (const std::string& candidate : known) {
        const bool part = word.size() >= 3 && (candidate.find(word) != std::string::npos ||
                                               word.find(candidate) != std::string::npos);
        const std::size_t edits = std::min(edit_distance(word, candidate), part ? 2 : fewest);
        if (edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest.empty() ? "" : fmt::format(" (did you mean \"{}\"?)", nearest);
}

}  // namespace ringfall
