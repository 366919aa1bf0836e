#include "view/report/markup.hpp"

#include <fmt/format.h>

#include "io/base64.hpp"
#include "io/text.hpp"
#include "view/png.hpp"

namespace ringfall::report {
namespace {

constexpr std::pair<std::string_view, std::string_view> style_files[] = {
#include "report_style.inc"
};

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

std::string table_html(const TextTable& table) {
    std::string html = "<div class=\"scroll\"><table>\n";
    for (const std::vector<std::string>& row : table) {
        const char* tag = &row == &table.front() ? "th" : "td";
        html += "<tr>";
        for (const std::string& cell : row)
            html += fmt::format("<{0}>{1}</{0}>", tag, escaped(cell));
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

std::string png_uri(const Image& image) {
    return "data:image/png;base64," + to_base64(encode_png(image));
}

std::string card(Width width, std::string_view title, std::string_view note,
                 std::string_view html) {
    return fmt::format("<section class=\"span{}\">\n<h2>{}</h2>\n{}{}</section>\n",
                       static_cast<int>(width), escaped(title), paragraph(note), html);
}

std::string page(std::string_view kind, std::string_view title, std::string_view subtitle,
                 std::string_view html) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{1} - Ringfall {0}</title>
<style>
{3}</style>
</head>
<body>
<header><p class="kind">Ringfall {0}</p><h1>{1}</h1><p>{2}</p></header>
<main>
{4}</main>
</body>
</html>
)",
                       escaped(kind), escaped(title), escaped(subtitle), style_files[0].second,
                       html);
}

}  // namespace ringfall::report
