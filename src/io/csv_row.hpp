#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringfall {

inline constexpr std::string_view csv_delimiters = ",;\t|";

// A part of a row's text, without the quotes or spaces around it.
struct CsvCell {
    std::string_view text;
    bool has_doubled_quotes = false;
};

enum class CsvRowEnd { whole, inside_quotes, text_after_quote };

// Splits one row as RFC 4180 says, copying nothing. Inside quotes, it goes on in the next line.
CsvRowEnd split_csv_row(std::string_view row, char delimiter, std::vector<CsvCell>& cells);

std::string with_single_quotes(std::string_view doubled);

}  // namespace ringfall
