#pragma once

#include "view/image.hpp"
#include "view/report/tables.hpp"

// Pieces of a static page. Parameters called `html` are taken as they are; all else is escaped.

namespace ringfall::report {

// Safe between tags and in a quoted attribute.
std::string escaped(std::string_view text);

std::string paragraph(std::string_view text, std::string_view style = "note");
std::string table_html(const TextTable& table);
std::string png_uri(const Image& image);

// A page is a grid of cards, six columns wide.
enum class Width { third = 2, half = 3, full = 6 };
std::string card(Width width, std::string_view title, std::string_view note, std::string_view html);

// A whole document that needs no other file and runs no script.
std::string page(std::string_view kind, std::string_view title, std::string_view subtitle,
                 std::string_view html);

}  // namespace ringfall::report
