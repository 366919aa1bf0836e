#include "io/csv.hpp"

namespace ringfall {

std::string csv_text(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    const bool formula = start != std::string_view::npos && text.find_first_of("=+-@\t\r") == start;
    std::string field = formula ? "'" : "";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field.find_first_of("\",;\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace ringfall
