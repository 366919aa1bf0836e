#include "logs/value.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "io/csv_row.hpp"
#include "io/encoding.hpp"
#include "io/json_escapes.hpp"
#include "io/parse_real.hpp"
#include "io/text.hpp"

namespace ringfall::logs {
namespace {

bool read_whole(std::string_view text, std::uint64_t& number) {
    const char* const end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return problem == std::errc{} && stop == end;
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Of a word without its sign.
bool could_be_hash(std::string_view word) {
    constexpr std::size_t shortest_hash = 8;
    if (word.find_first_of(".+-xX") != std::string_view::npos || !is_digit(word[0])) return false;
    return (word[0] == '0' && word.size() > 1) || word.size() >= shortest_hash;
}

// Of a word without its sign.
std::optional<double> read_real(std::string_view word) {
    if (word.starts_with("0x") || word.starts_with("0X")) return parse_hexadecimal_real(word);
    return could_be_hash(word) ? std::nullopt : parse_real(word);
}

// "nan(0x7)" gives "(0x7)".
std::string_view nan_payload(std::string_view word) {
    return word.substr(std::min(word.find('('), word.size()));
}

bool same_reals(const Value& a, const Value& b) {
    if (std::signbit(a.real) != std::signbit(b.real)) return false;
    if (std::isnan(a.real) && std::isnan(b.real)) return nan_payload(a.text) == nan_payload(b.text);
    return a.real == b.real;
}

bool same_numbers(const Value& a, const Value& b) {
    if (a.type == b.type)
        return a.type == Value::Type::real ? same_reals(a, b) : a.integer == b.integer;
    const double real = a.type == Value::Type::real ? a.real : b.real;
    const Wide integer = a.type == Value::Type::real ? b.integer : a.integer;
    return real == static_cast<double>(integer) && static_cast<Wide>(real) == integer &&
           std::signbit(real) == (integer < 0);
}

// Exact between integers, whose doubles may be the same.
double gap_between(const Value& a, const Value& b) {
    const bool integers = a.type == Value::Type::integer && b.type == a.type;
    return std::abs(integers ? static_cast<double>(a.integer - b.integer)
                             : a.number() - b.number());
}

// The place of a float among all of its width, from its bits. -0 is just below 0.
Wide rank_of(std::uint64_t bits, int width) {
    const std::uint64_t sign = std::uint64_t{1} << (width - 1);
    return (bits & sign) != 0 ? -1 - Wide{bits - sign} : Wide{bits};
}

std::uint64_t steps_between(std::uint64_t a, std::uint64_t b, int width) {
    const Wide steps = rank_of(a, width) - rank_of(b, width);
    return static_cast<std::uint64_t>(steps < 0 ? -steps : steps);
}

// Printed in full, in its shortest form, or with the nine digits that every float needs.
bool was_float(double real) {
    const auto narrowed = static_cast<float>(real);
    return narrowed == real || read_word(fmt::format("{}", narrowed)).number() == real ||
           read_word(fmt::format("{:.9g}", narrowed)).number() == real;
}

}  // namespace

Value read_word(std::string_view word) {
    Value value{.type = Value::Type::text, .text = std::string(word)};
    const bool negative = word.starts_with('-');
    if (negative || word.starts_with('+')) word.remove_prefix(1);
    if (word.empty() || word[0] == '-') return value;
    if (std::all_of(word.begin(), word.end(), is_digit)) {
        std::uint64_t size = 0;
        if ((word[0] == '0' && word.size() > 1) || !read_whole(word, size)) return value;
        if (negative && size > std::uint64_t{1} << 63) return value;
        value.type = negative && size == 0 ? Value::Type::real : Value::Type::integer;
        value.integer = negative ? -Wide{size} : Wide{size};
        value.real = -0.0;
    } else if (const std::optional<double> real = read_real(word)) {
        value.type = Value::Type::real;
        value.real = negative ? -*real : *real;
    } else if (const std::string lower = lower_case(value.text);
               lower == "true" || lower == "false") {
        value.type = Value::Type::flag;
        value.integer = lower == "true" ? 1 : 0;
    }
    return value;
}

std::string read_text(std::string_view cell, Spelling spelling) {
    std::string text =
        spelling == Spelling::csv_doubled_quotes ? with_single_quotes(cell) : std::string(cell);
    const bool ascii =
        std::all_of(cell.begin(), cell.end(), [](char c) { return (c & 0x80) == 0; });
    // Where decoding would lose bytes, and with them a difference, they stay as they are.
    try {
        if (!ascii) {
            const std::string decoded = as_utf8_or_western("  " + text + " ");
            if (decoded.find("\uFFFD") == std::string::npos)
                text = decoded.substr(2, decoded.size() - 3);
        }
        if (spelling != Spelling::json_text || cell.find('\\') == std::string::npos) return text;
        return unescape_json(text);
    } catch (const Error&) {
        return text;
    }
}

Value read_value(std::string_view cell, Spelling spelling) {
    if (spelling == Spelling::csv_decimal_comma && cell.find(',') != std::string_view::npos) {
        std::string word(cell);
        word[word.find(',')] = '.';
        Value value = read_word(word);
        if (value.is_number()) return value;
    }
    if (spelling != Spelling::json_text) {
        Value value = read_word(cell);
        if (value.type != Value::Type::text) return value;
    }
    return {.type = Value::Type::text, .text = read_text(cell, spelling)};
}

bool same_value(const Value& a, const Value& b, std::optional<double> tolerance) {
    if (a.is_number() && b.is_number()) {
        if (same_numbers(a, b)) return true;
        if (!tolerance) return false;
        return gap_between(a, b) <= *tolerance ||
               (std::isnan(a.number()) && std::isnan(b.number()));
    }
    if (a.type != b.type) return false;
    return a.type == Value::Type::flag ? a.integer == b.integer : a.text == b.text;
}

std::optional<UlpDistance> ulps_between(const Value& a, const Value& b) {
    const bool has_real = a.type == Value::Type::real || b.type == Value::Type::real;
    if (!has_real || !a.is_number() || !b.is_number()) return std::nullopt;
    const double x = a.number();
    const double y = b.number();
    if (!std::isfinite(x) || !std::isfinite(y)) return std::nullopt;
    UlpDistance distance{
        steps_between(std::bit_cast<std::uint64_t>(x), std::bit_cast<std::uint64_t>(y), 64)};
    if (was_float(x) && was_float(y)) {
        distance.as_floats = steps_between(std::bit_cast<std::uint32_t>(static_cast<float>(x)),
                                           std::bit_cast<std::uint32_t>(static_cast<float>(y)), 32);
    }
    return distance;
}

}  // namespace ringfall::logs
