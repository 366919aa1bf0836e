#pragma once

#include <functional>
#include <streambuf>

#include "io/json.hpp"

namespace ringfall::lab {

// The text past a byte order mark, blanks and comments.
std::string_view json_start(std::string_view text);

// Shows the entries of a JSON list in UTF-8, holding one at a time however long the list is. Each
// is read as parse_json_text() reads. Errors, those of visit() too, give the entry's number.
void for_each_entry(std::streambuf& list, const std::function<void(const Json&)>& visit);

}  // namespace ringfall::lab
