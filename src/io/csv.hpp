#pragma once

#include <string>
#include <string_view>

namespace ringfall {

// A field as RFC 4180 says. An apostrophe keeps a spreadsheet from taking text for a formula.
std::string csv_text(std::string_view text);

}  // namespace ringfall
