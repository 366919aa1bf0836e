#pragma once

#include <functional>

#include "view/image.hpp"
#include "view/report/page.hpp"
#include "view/report/tables.hpp"

// Pieces of a static page. Parameters called `html` are taken as they are; all else is escaped.

namespace ringfall::report {

// Safe between tags and in a quoted attribute.
std::string escaped(std::string_view text);

// About how many digits would take the same room.
double digits_wide(std::string_view text);

std::string paragraph(std::string_view text, std::string_view style = "note");
std::string png_uri(const Image& image);

// A table widens its card to fit. Where the page is too narrow for that, each row becomes a block
// of labelled values, so that none is hidden.
using RowTest = std::function<bool(std::size_t)>;  // of an index that counts from below the header
std::string table_html(const TextTable& table, const RowTest& stands_out = {});

// Large figures for the top of a page.
struct Tile {
    std::string value;
    std::string label;
    std::string basis;  // what it rests on, such as "3 of 8 matches"
};
std::string tiles_html(std::span<const Tile> tiles);

// Cards fill the rows of a page. A width is the least share of a row that a card takes, in sixths.
enum class Width { third = 2, half = 3, full = 6 };
std::string card(Width width, std::string_view title, std::string_view note, std::string_view html);

}  // namespace ringfall::report
