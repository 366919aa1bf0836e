#include "view/report/charts/chart.hpp"

#include <regex>
#include <set>

#include "support/catch.hpp"
#include "view/report/markup.hpp"

using namespace ringfall;
using namespace ringfall::report;

namespace {

// The first group of each match.
std::vector<std::string> captured(const std::string& text, const char* pattern) {
    const std::regex regex(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), regex, 1), {}};
}

}  // namespace

TEST_CASE("no two series share a colour, and the legend has each one's") {
    constexpr std::size_t count = 60;
    Chart chart;
    for (std::size_t i = 0; i < count; ++i)
        chart.series.push_back({std::to_string(i), Series::Style::dots, {{0, {0.5}}}});
    const auto colors = captured(chart_html(chart), R"re( color="([^"]+)")re");
    REQUIRE(colors.size() == 2 * count);
    CHECK(std::set(colors.begin(), colors.end()).size() == count);
    CHECK(std::equal(colors.begin(), colors.begin() + count, colors.begin() + count));
}

TEST_CASE("an unknown series is named as not drawn, and one of zeros is in the legend") {
    const std::vector<std::string> names{"zeros", "unrecorded"};
    const Chart chart{.series = {{names[0], Series::Style::bars, {{0, {0.0}}}},
                                 {names[1], Series::Style::bars, {{0, {}}}}}};
    const std::array rows{BarRow{"zone", {{0.0}, {}}}};
    for (const std::string& html : {chart_html(chart), bar_rows_html(rows, names)}) {
        CHECK(captured(html, "<span>([^<]*)</span></li>") == std::vector<std::string>{"zeros"});
        CHECK_THAT(html, mentions("not drawn: unrecorded."));
    }
}

TEST_CASE("a line does not bridge an unknown point") {
    const Chart chart{.series = {{.points = {{0, {1.0}}, {1, {1.0}}, {2, {}}, {4, {1.0}}}}}};
    CHECK(captured(chart_html(chart), R"(([ML]\d+),)") ==
          std::vector<std::string>{"M0", "L25", "M100"});
}

TEST_CASE("a shaded stretch shows wherever it lies, and leaves room for the data") {
    // The data run from 100 to 200. Places are in hundredths of the plot.
    const auto [stretch, left, width] = GENERATE(table<lab::Bounds, double, double>(
        {{{125, 150}, 25, 25}, {{0, 50}, 0, 25}, {{300, 1e6}, 66.67, 33.33}, {{0, 1e6}, 0, 100}}));
    const std::string html =
        chart_html({.series = {{.points = {{100, {1.0}}, {200, {1.0}}}}}, .shaded = stretch});
    CHECK(std::stod(captured(html, R"("shade" x="([\d.]+))").at(0)) == left);
    CHECK(std::stod(captured(html, R"("shade"[^>]* width="([\d.]+))").at(0)) == width);
}

TEST_CASE("long names on an axis become numbers with a key") {
    const std::string html =
        chart_html({.x_ticks = {{0, "a rather long name"}, {1, "another long name"}, {2, "<b>"}}});
    CHECK_THAT(html, mentions("1 is a rather long name; 2 is another long name; 3 is &lt;b&gt;."));
    CHECK_THAT(chart_html({.x_ticks = {{0, "akm"}, {1, "awm"}}}), mentions(">awm</text>"));
}

TEST_CASE("a page's contents list its cards, whatever their text") {
    const std::string html =
        page_html(page("test", "<h2>", "",
                       card(Width::half, "<h2>One", "<h2>", "") +
                           card(Width::half, "Two", "", table_html({{"\"<h2>"}, {"x"}}))),
                  std::vector<std::string>{"ringfall", "<h2>"});
    CHECK(captured(html, R"re(<a href="#part\d">([^<]*))re") ==
          std::vector<std::string>{"&lt;h2&gt;One", "Two"});
    CHECK(captured(html, R"re(<h2 id="(\w+)")re") == std::vector<std::string>{"part1", "part2"});
    CHECK_THAT(html, mentions("data-label=\"&quot;&lt;h2&gt;\""));
}
