#include "lab/import/values.hpp"

#include <fmt/format.h>

#include "core/decimal.hpp"
#include "engine/state/ids.hpp"
#include "io/text.hpp"
#include "lab/metrics/expect.hpp"

namespace ringfall::lab {
namespace {

void replace_all(std::string& text, std::string_view old, std::string_view with) {
    std::string replaced;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(old, from)) != std::string::npos;
         from = at + old.size()) {
        replaced.append(text, from, at - from).append(with);
    }
    if (from > 0) text = replaced.append(text, from);
}

// East Asian keyboards type U+FF01 to U+FF5E for the characters from '!' to '~'.
std::string with_ascii_widths(std::string_view text) {
    std::string narrow_text;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view letter = text.substr(at, 3);
        if (letter.size() == 3 && letter >= "\uFF01" && letter <= "\uFF5E") {
            narrow_text += static_cast<char>((letter[1] & 1) * 64 + (letter[2] & 63) + ' ');
            at += 2;
        } else {
            narrow_text += text[at];
        }
    }
    return narrow_text;
}

std::size_t digits_from(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// Whether the mark at this place stands as one between thousands does.
bool could_group(std::string_view text, std::size_t at) {
    const std::size_t start = text.substr(0, at).find_last_not_of("0123456789") + 1;
    const bool first = start == 0 || text[start - 1] == '-' || text[start - 1] == '+';
    if (at == start || at - start > 3 || (first && text[start] == '0')) return false;
    return digits_from(text, at + 1) == 3 && text.find_first_of("eE") == std::string_view::npos;
}

std::string with_plain_spaces(std::string_view cell) {
    std::string text(cell);
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) return text;
    for (const std::string_view space : {"\u00A0", "\u202F", "\u2009"})
        replace_all(text, space, " ");
    replace_all(text, "\u200B", "");
    replace_all(text, "\uFEFF", "");
    replace_all(text, "\u2212", "-");
    return text;
}

}  // namespace

std::string cell_value(std::string_view cell) {
    const std::string text = with_plain_spaces(cell);
    std::string_view value = trimmed(text);
    // Two ways of telling a spreadsheet to leave a cell alone.
    if (value.size() >= 3 && value.starts_with("=\"") && value.ends_with('"')) {
        value = value.substr(2, value.size() - 3);
    }
    if (value.starts_with('\'')) value.remove_prefix(1);
    constexpr std::string_view signs[] = {"-",   "\u2013", "\u2014", "N/A",
                                          "n/a", "#N/A",   "<NA>",   "\\N"};
    return std::ranges::count(signs, value) > 0 ? std::string() : std::string(value);
}

bool is_missing_word(std::string_view cell) {
    constexpr std::string_view words[] = {"NA", "NULL", "null", "None", "NaN", "nan"};
    return std::ranges::count(words, cell) > 0;
}

std::string plain_text(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    return value.is_number_float() ? fmt::format("{}", value.get<double>()) : to_line(value);
}

std::string folded_name(std::string_view name) {
    std::string folded;
    for (const char letter : with_ascii_widths(cell_value(name))) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 || std::isalnum(byte) != 0)
            folded += static_cast<char>(std::tolower(byte));
    }
    return folded;
}

std::optional<char> decimal_mark_of(std::string_view number) {
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos) return std::nullopt;
    const char mark = number[last];
    if (number.find(mark) != last) return mark == '.' ? ',' : '.';
    if (number.find_first_of(".,: '") == last && could_group(number, last)) return std::nullopt;
    return mark;
}

Figure parse_number(std::string_view text, char decimal_mark) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == decimal_mark) {
            plain += '.';
        } else if (std::string_view(".,' ").find(text[i]) == std::string_view::npos) {
            plain += text[i];
        } else if (!could_group(text, i) || plain.find('.') != std::string::npos) {
            return std::nullopt;
        }
    }
    return parse_figure(plain);
}

Figure parse_clock(std::string_view text, char decimal_mark) {
    const std::size_t last = text.rfind(':');
    if (last == std::string_view::npos) return std::nullopt;
    const std::size_t first = text.find(':');
    const bool has_hours = first != last;
    const std::size_t start = has_hours ? first + 1 : 0;
    const auto hours = parse_unsigned(has_hours ? text.substr(0, first) : "0");
    const auto minutes = parse_unsigned(text.substr(start, last - start));
    const Figure rest = parse_number(text.substr(last + 1), decimal_mark);
    if (!hours || !minutes || !rest || *rest < 0 || *rest >= 60) return std::nullopt;
    if (has_hours && *minutes >= 60) return std::nullopt;
    return static_cast<double>(*hours) * 3600 + static_cast<double>(*minutes) * 60 + *rest;
}

std::string_view usual_cause(std::string_view word) {
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"gun", " gunshot gunfire shot bullet headshot firearm rifle pistol shotgun sniper smg "},
        // PUBG's guns, which its public logs give as the cause.
        {"gun",
         " akm m416 m16a4 scarl groza aug m762 g36c qbz mk47 sks slr mini14 mk14 vss qbu kar98k "
         "m24 awm win94 ump9 ump45 microuzi uzi vector tommygun mp5k dp28 m249 s686 s1897 s12k "
         "sawedoff p92 p1911 p18c r1895 r45 crossbow "},
        {"zone", " bluezone playzone storm gas circle ring "},
        {"bleed_out", " bleed bleeding bledout downandout teamwipe "},
        {"explosion", " grenade explosive frag redzone bluezonegrenade "},
        {"fire", " molotov burn "},
        {"melee", " punch knife pan machete crowbar sickle "},
        {"vehicle", " car roadkill hitbycar uaz dacia buggy motorbike "},
        {"other", " fall falling drown drowning suicide disconnect logout "}};
    const std::string folded = folded_name(word);
    if (folded.empty()) return {};
    for (const std::string_view cause : cause_names) {
        if (folded_name(cause) == folded) return cause;
    }
    for (const auto& [cause, words] : synonyms) {
        if (words.find(" " + folded + " ") != std::string_view::npos) return cause;
    }
    return {};
}

}  // namespace ringfall::lab
