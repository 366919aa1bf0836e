#include "view/report/page.hpp"

#include <ranges>

#include <fmt/format.h>

#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

constexpr std::pair<std::string_view, std::string_view> style_files[] = {
#include "report_style.inc"
};

// Gives each card's heading an id, and returns links to them. Users' text is escaped, so only
// card() can have written the tag.
std::string link_headings(std::string& html) {
    constexpr std::string_view tag = "<h2>";
    std::string links;
    int number = 0;
    for (std::size_t at = html.find(tag); at != std::string::npos; at = html.find(tag, at)) {
        const std::size_t start = at + tag.size();
        links += fmt::format("<li><a href=\"#part{}\">{}</a></li>\n", ++number,
                             html.substr(start, html.find("</h2>", start) - start));
        html.replace(at, tag.size(), fmt::format(R"(<h2 id="part{}" tabindex="-1">)", number));
    }
    return links;
}

std::string folded(std::string_view title, std::string_view html) {
    return fmt::format("<details><summary>{}</summary>{}</details>\n", title, html);
}

std::string played_html(const Played& played, std::span<const std::string> command) {
    std::string html = "<dl>\n";
    for (const Fact& fact : played.facts)
        html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(fact.label), escaped(fact.text));
    std::string parts;
    for (const std::string& part : command)
        parts += fmt::format("{}<span>{}</span>", parts.empty() ? "" : " ", escaped(part));
    html += fmt::format("<dt>Command</dt><dd><code>{}</code></dd>\n</dl>\n", parts);
    if (played.scenario.empty()) return html;
    std::string lines;
    for (const auto line : std::views::split(played.scenario, '\n'))
        lines += escaped({line.begin(), line.end()}) + "\n";
    return html + folded("The whole scenario, as played", "<pre>" + lines + "</pre>");
}

}  // namespace

Page page(std::string_view kind, std::string_view title, std::string_view subtitle,
          std::string html, Played played) {
    return {std::string(kind), std::string(title), std::string(subtitle), std::move(html),
            std::move(played)};
}

std::string page_html(const Page& page, std::span<const std::string> command) {
    std::string cards = page.html;
    const std::string links = link_headings(cards);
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
<header>
<p class="kind">Ringfall {0}</p><h1>{1}</h1><p>{2}</p>
{4}{5}</header>
<main>
{6}</main>
</body>
</html>
)",
                       escaped(page.kind), escaped(page.title), escaped(page.subtitle),
                       style_files[0].second, played_html(page.played, command),
                       folded("Contents", "<nav><ul>\n" + links + "</ul></nav>"), cards);
}

}  // namespace ringfall::report
