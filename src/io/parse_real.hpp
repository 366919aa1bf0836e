#pragma once

#include <fast_float/fast_float.h>

#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

// In place of std::from_chars for doubles, which libc++ lacks. Each reads the whole text, and gives
// nothing for a number that is too large or too small for a double. They are inline so that only
// the program, and not the library, needs fast_float.

namespace ringfall {

// Both parsers round such a number to infinity or zero, some versions without a word.
inline bool is_out_of_range(double value, std::string_view text, std::string_view exponent_marks) {
    if (std::isinf(value)) return text.find_first_of("iI") == std::string_view::npos;
    return value == 0 && text.find_first_not_of("-0.xX") < text.find_first_of(exponent_marks);
}

// "-1.5e3", "inf" or "nan", without spaces or a plus sign.
inline std::optional<double> parse_real(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the end
    const auto [stop, problem] = fast_float::from_chars(text.data(), end, value);
    if (problem != std::errc{} || stop != end) return std::nullopt;
    if (is_out_of_range(value, text, "eE")) return std::nullopt;
    return value;
}

// "0x1.8p3", with its exponent, as "%a" prints it. The program never leaves the "C" locale.
inline std::optional<double> parse_hexadecimal_real(std::string_view text) {
    if (text.find_first_of("pP") == std::string_view::npos) return std::nullopt;
    const std::string terminated(text);
    char* stop = nullptr;
    const double value = std::strtod(terminated.c_str(), &stop);
    if (stop != terminated.c_str() + text.size()) return std::nullopt;
    if (is_out_of_range(value, text, "pP")) return std::nullopt;
    return value;
}

}  // namespace ringfall
