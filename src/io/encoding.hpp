#pragma once

#include <string>
#include <string_view>

namespace ringfall {

// Text without a byte order mark, from UTF-8 or from UTF-16 of either order. Without a mark, UTF-16
// is known by its first character, which must be ASCII.
std::string as_utf8(std::string_view bytes);

// The byte order mark that a text in UTF-16 has or should have, by the same rule; otherwise empty.
std::string_view utf16_mark_of(std::string_view bytes);

// As as_utf8(), but anything else is taken as Windows-1252, as spreadsheets save it in the West.
std::string as_utf8_or_western(std::string_view bytes);

// Of UTF-8, with U+FFFD for what is none.
std::u32string code_points(std::string_view text);

// The start of a file's text in quotes, with anything unprintable escaped: safe for a message.
std::string excerpt(std::string_view text);

}  // namespace ringfall
