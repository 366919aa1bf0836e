#include "io/csv.hpp"

namespace ringfall {

std::string csv_text(std::string_view text) {
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field.find_first_of("\",;\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace ringfall
