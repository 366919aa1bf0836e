#include "core/decimal.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace ringfall {
namespace {

constexpr std::int64_t decimal_ceiling = 100'000'000'000'000'000;
constexpr std::int64_t decimal_places = 4;

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_any(std::string_view& text, std::string_view letters) {
    if (text.empty() || letters.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

int take_sign(std::string_view& text) {
    if (take_any(text, "-")) return -1;
    take_any(text, "+");
    return 1;
}

// The number made of the first `count` digits, padded with zeros, rounded by the next one.
std::int64_t leading_value(std::string_view digits, std::int64_t count) {
    const auto digit = [&](std::int64_t at) {
        return at >= 0 && at < std::ssize(digits) ? static_cast<std::uint8_t>(digits[at]) - '0' : 0;
    };
    std::int64_t value = 0;
    for (std::int64_t at = 0; at < count && value < decimal_ceiling; ++at) {
        value = value * 10 + digit(at);
    }
    return std::min(value + (digit(count) >= 5 ? 1 : 0), decimal_ceiling);
}

}  // namespace

std::optional<std::int64_t> parse_decimal(std::string_view text) {
    const int sign = take_sign(text);
    std::string digits(take_digits(text));
    std::int64_t kept = std::ssize(digits) + decimal_places;
    if (take_any(text, ".")) digits += take_digits(text);
    if (take_any(text, "eE")) {
        const int exponent_sign = take_sign(text);
        const std::string_view exponent = take_digits(text);
        if (exponent.empty()) return std::nullopt;
        const std::int64_t size = leading_value(exponent, std::ssize(exponent));
        kept += exponent_sign * std::min<std::int64_t>(size, 1000);
    }
    if (digits.empty() || !text.empty()) return std::nullopt;
    return sign * leading_value(digits, kept);
}

std::string to_decimal(std::int64_t value) {
    const std::int64_t size = value < 0 ? -value : value;
    std::string text = fmt::format("{}{}.{:04}", value < 0 ? "-" : "", size / one, size % one);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> parse_range(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto first = parse_unsigned(text.substr(0, dots));
    const auto last = dots == std::string::npos ? first : parse_unsigned(text.substr(dots + 2));
    if (!first || !last || *first > *last) return std::nullopt;
    return std::pair(*first, *last);
}

}  // namespace ringfall
