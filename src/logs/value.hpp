#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fixed.hpp"

namespace ringfall::logs {

// How a cell is written. Cells of one spelling and the same bytes are equal without being read.
enum class Spelling : std::uint8_t {
    json_word,  // a number, true or false
    json_text,  // between its quotes, with its escapes
    csv,        // of no known type
    csv_doubled_quotes,
    csv_decimal_comma,  // in a file with another delimiter, so "1,5" is a number
};

// What a cell holds, with nothing rounded.
struct Value {
    enum class Type { absent, flag, integer, real, text };

    Type type = Type::absent;
    Wide integer = 0;  // from -2^63 to 2^64 - 1; 0 or 1 for a flag
    double real = 0;
    std::string text;  // as it was written, for every type

    bool is_number() const { return type == Type::integer || type == Type::real; }
    double number() const { return type == Type::real ? real : static_cast<double>(integer); }
};

// A number or a flag as programs print them, or else text. What only looks like a number, as the
// hashes "007" and "12e45678" do, is text, since two such texts may read as the same number.
Value read_word(std::string_view word);

// The text of a cell in UTF-8, with its escapes undone.
std::string read_text(std::string_view cell, Spelling spelling);

Value read_value(std::string_view cell, Spelling spelling);

// Without a tolerance, 0 is not -0, and NaN equals only a NaN of the same sign and payload.
bool same_value(const Value& a, const Value& b, std::optional<double> tolerance);

// How many floats lie from one number to the other.
struct UlpDistance {
    std::uint64_t as_doubles = 0;
    std::optional<std::uint64_t> as_floats;  // if both were printed from 32-bit floats
};

// Nothing unless both are finite numbers, and one is not an integer.
std::optional<UlpDistance> ulps_between(const Value& a, const Value& b);

}  // namespace ringfall::logs
