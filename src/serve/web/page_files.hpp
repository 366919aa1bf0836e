#pragma once

#include <optional>
#include <string_view>

namespace ringfall::serve {

// A file that the program carries: of the viewer if the path begins with "/viewer/", or else of the
// browser game. It is found by its name alone, so no two files of one page may share a name.
std::optional<std::string_view> page_file(std::string_view path);

}  // namespace ringfall::serve
