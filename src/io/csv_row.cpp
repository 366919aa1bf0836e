#include "io/csv_row.hpp"

#include <cstring>

namespace ringfall {
namespace {

// Most cells are too short to repay a call.
inline const char* next_delimiter(const char* at, const char* end, char delimiter) {
    for (const char* const far = end - at > 6 ? at + 6 : end; at != far; ++at) {
        if (*at == delimiter) return at;
    }
    const void* const found = at == end ? nullptr : std::memchr(at, delimiter, end - at);
    return found != nullptr ? static_cast<const char*>(found) : end;
}

}  // namespace

CsvRowEnd split_csv_row(std::string_view row, char delimiter, std::vector<CsvCell>& cells) {
    cells.clear();
    const char* at = row.data();
    const char* const end = at + row.size();
    const char tab = delimiter == '\t' ? ' ' : '\t';  // where it is only padding
    while (true) {
        while (at != end && (*at == ' ' || *at == tab)) ++at;
        const char* first = at;
        const char* last = nullptr;
        bool doubled = false;
        if (at != end && *at == '"') {
            for (first = ++at;; at += 2) {
                while (at != end && *at != '"') ++at;
                if (at == end) return CsvRowEnd::inside_quotes;
                if (at + 1 == end || at[1] != '"') break;
                doubled = true;
            }
            last = at++;
            while (at != end && (*at == ' ' || *at == tab)) ++at;
            if (at != end && *at != delimiter) return CsvRowEnd::text_after_quote;
        } else {
            at = next_delimiter(at, end, delimiter);
            last = at;
            while (last != first && (last[-1] == ' ' || last[-1] == tab)) --last;
        }
        CsvCell& cell = cells.emplace_back();  // filled in place, which avoids a stall in the copy
        cell.text = {first, static_cast<std::size_t>(last - first)};
        cell.has_doubled_quotes = doubled;
        if (at == end) return CsvRowEnd::whole;
        ++at;
    }
}

std::string with_single_quotes(std::string_view doubled) {
    std::string text;
    for (std::size_t at = 0; at < doubled.size(); at += doubled[at] == '"' ? 2 : 1) {
        text += doubled[at];
    }
    return text;
}

}  // namespace ringfall
