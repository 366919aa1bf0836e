#pragma once

#include "io/json.hpp"
#include "lab/metrics/record.hpp"

// Cells as people and spreadsheets write them.

namespace ringfall::lab {

// Without spaces around it, and empty if it is a sign for nothing, such as "N/A".
std::string cell_value(std::string_view cell);

// What programs write for a missing value, and people also take as a name: "NA", "None", "null".
bool is_missing_word(std::string_view cell);

// A text without its quotes, or a number in its shortest spelling, so that 7.0 names team 7.
std::string plain_text(const Json& value);

// Lower-case letters and digits alone: "Match ID" gives "matchid".
std::string folded_name(std::string_view name);

// Which of '.' and ',' this number shows to be its decimal mark. "1,234" could be either.
std::optional<char> decimal_mark_of(std::string_view number);

// "1 234,5", "1,234.5" or "1.2E+03". The other mark may only group thousands.
Figure parse_number(std::string_view text, char decimal_mark);

// "12:34.5" or "1:02:03", in seconds.
Figure parse_clock(std::string_view text, char decimal_mark);

// One of cause_names for the usual words, such as "Bluezone" or "grenade"; else empty.
std::string_view usual_cause(std::string_view word);

}  // namespace ringfall::lab
