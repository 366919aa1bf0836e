#pragma once

#include <string>
#include <string_view>

namespace ringfall {

// What a text of JSON stands for, given what is between its quotes.
std::string unescape_json(std::string_view escaped);

}  // namespace ringfall
