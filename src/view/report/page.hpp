#pragma once

#include <span>
#include <string>
#include <vector>

namespace ringfall::report {

// One line under a page's title.
struct Fact {
    std::string label;
    std::string text;
};

// What a page's figures come from. played.hpp makes it of an origin.
struct Played {
    std::vector<Fact> facts;
    std::string scenario;  // resolved, as JSON to read; may be empty
};

struct Page {
    std::string kind;
    std::string title;
    std::string subtitle;
    std::string html;  // tiles and cards
    Played played;
};

Page page(std::string_view kind, std::string_view title, std::string_view subtitle,
          std::string html, Played played = {});

// A whole document that needs no other file and runs no script. It lists its cards, and shows the
// command that made it, so that no option goes unsaid. A line breaks between its parts.
std::string page_html(const Page& page, std::span<const std::string> command);

}  // namespace ringfall::report
