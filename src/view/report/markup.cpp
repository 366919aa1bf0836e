#include "view/report/markup.hpp"

#include <ranges>

#include <fmt/format.h>

#include "io/base64.hpp"
#include "io/text.hpp"
#include "view/png.hpp"

namespace ringfall::report {
namespace {

// In digits. A wider cell is prose, and may break anywhere.
constexpr double widest_unbroken_cell = 22;

double widest_word(std::string_view text) {
    double widest = 0;
    for (const auto word : std::views::split(text, ' '))
        widest = std::max(widest, digits_wide({word.begin(), word.end()}));
    return widest;
}

// The room in digits that a table needs. Headers and the first column break between words.
double table_width(const TextTable& table) {
    constexpr double column_gap = 1.5;
    constexpr double widest_unbroken_title = 12;
    std::vector<double> widths;
    for (const std::vector<std::string>& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            double width = digits_wide(row[i]);
            if (i == 0) width = std::min(width, widest_unbroken_title);
            if (&row == &table.front()) width = 0;
            width = std::min(std::max(width, widest_word(row[i])), widest_unbroken_cell);
            widths[i] = std::max(widths[i], width);
        }
    }
    double total = 0;
    for (const double width : widths) total += width + column_gap;
    return total;
}

std::string_view cell_class(std::string_view text) {
    return digits_wide(text) > widest_unbroken_cell ? " class=\"prose\"" : "";
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text)) {
        switch (letter) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            case '\'': safe += "&#39;"; break;
            default: safe += letter;
        }
    }
    return safe;
}

std::string paragraph(std::string_view text, std::string_view style) {
    return text.empty() ? "" : fmt::format("<p class=\"{}\">{}</p>\n", style, escaped(text));
}

double digits_wide(std::string_view text) {
    constexpr std::string_view narrow_letters = " .,:;'!|()[]-fijlrt";
    constexpr std::string_view wide_letters = "%+=@#mwMW";
    double width = 0;
    for (const char letter : printable(text)) {
        if (narrow_letters.find(letter) != std::string_view::npos) {
            width += 0.6;
        } else if (wide_letters.find(letter) != std::string_view::npos) {
            width += 1.5;
        } else {
            width += (letter & 0x80) != 0 ? 0.55 : 1;  // for each byte of other scripts
        }
    }
    return width;
}

std::string table_html(const TextTable& table, const RowTest& stands_out) {
    if (table.empty()) return {};
    const std::vector<std::string>& header = table.front();
    std::string html =
        fmt::format("<div class=\"table\" style=\"font-size: {:.0f}ch\"><table>\n<thead><tr>",
                    std::ceil(table_width(table)));
    for (const std::string& title : header)
        html += fmt::format("<th{}>{}</th>", cell_class(title), escaped(title));
    html += "</tr></thead>\n";
    for (std::size_t index = 0; index + 1 < table.size(); ++index) {
        const std::vector<std::string>& row = table[index + 1];
        html += stands_out && stands_out(index) ? "<tr class=\"stands-out\">" : "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            html += fmt::format("<td{} data-label=\"{}\">{}</td>", cell_class(row[i]),
                                i < header.size() ? escaped(header[i]) : "", escaped(row[i]));
        }
        html += "</tr>\n";
    }
    return "<div class=\"tables\">" + html + "</table></div></div>\n";
}

std::string tiles_html(std::span<const Tile> tiles) {
    std::string html;
    for (const Tile& tile : tiles) {
        html += fmt::format("<div class=\"tile\"><b>{}</b><span>{}</span><small>{}</small></div>\n",
                            escaped(tile.value), escaped(tile.label), escaped(tile.basis));
    }
    return html.empty() ? "" : "<div class=\"tiles\">\n" + html + "</div>\n";
}

std::string png_uri(const Image& image) {
    return "data:image/png;base64," + to_base64(encode_png(image));
}

std::string card(Width width, std::string_view title, std::string_view note,
                 std::string_view html) {
    return fmt::format("<section class=\"span{}\">\n<h2>{}</h2>\n{}{}</section>\n",
                       static_cast<int>(width), escaped(title), paragraph(note), html);
}

}  // namespace ringfall::report
