#include "cli/harness.hpp"
#include "lab/fixtures.hpp"

namespace {

struct Pages : testing::Cli {
    Pages() { write("zone.json", testing::closing_zone); }

    // The page of a command line as text: a bar ends each cell, and a line each row.
    std::string text_of(const std::string& line) const {
        shell_ok("ringfall " + line + " --html page.html");
        const std::string html = read("page.html");
        std::string text;
        for (std::size_t at = html.find("<body>"); at < html.size(); ++at) {
            if (html.compare(at, 5, "</td>") == 0) text += '|';
            if (html.compare(at, 2, "</") == 0 && !text.ends_with('|') && !text.ends_with(' '))
                text += ' ';
            if (html[at] == '<') {
                at = html.find('>', at);
            } else if (html[at] != ' ' || !text.ends_with(' ')) {
                text += html[at];
            }
        }
        return text;
    }
};

}  // namespace

TEST_CASE("every page shows the changes and options that were played, and not where it went") {
    const Pages pages;
    const auto [command, options] = GENERATE(table<std::string, std::string>(
        {{"batch", "--seeds 1..2 --step 7"},
         {"zones", "--seeds 3..9"},
         {"sweep", "--vary circles.delay=1,2 --seeds 1..2 --window 5..9"},
         {"netsim", "--duration 1 --reorder 0.1 --no-culling"}}));
    const std::string line = command + " zone.json --set time_limit=77 " + options;
    CHECK_THAT(pages.text_of(line + " --json"),
               mentions("zone.json, time_limit=77 ") && mentions("ringfall " + line + " \n"));
}

TEST_CASE("a page's command names none of the other files that were written") {
    const std::string line = "batch zone.json --seeds 1..2";
    CHECK_THAT(Pages().text_of(line + " --summary-csv s.csv --outliers kept --outlier-count 1"),
               mentions("ringfall " + line + " \n"));
}

TEST_CASE("a comparison of an edited file names each key that differs, with both values") {
    const Pages pages;
    pages.write("game.json", R"({"extends": "zone.json"})");
    pages.shell_ok("ringfall batch game.json --seeds 1..6 --out a.db");
    CHECK_THAT(pages.text_of("compare a.db a.db"), mentions("game.json against itself"));

    pages.write("game.json",
                R"({"extends": "zone.json", "circles": {"delay": 8}, "time_limit": 500})");
    pages.shell_ok("ringfall batch game.json --seeds 1..6 --out b.db");
    for (const char* line : {"compare a.db b.db", "report a.db --beside b.db"}) {
        const std::string text = pages.text_of(line);
        CHECK_THAT(text, mentions("circles.delay|0|8|") && mentions("time_limit|600|500|"));
        CHECK_THAT(text, !mentions("game.json against game.json"));
        // Each side's first phase, in its table and on the chart.
        CHECK_THAT(text, mentions("\n1|0:00|") && mentions("\n1|0:08|"));
        CHECK(text.find("phase 1 ") < text.rfind("phase 1 "));
    }
    CHECK_THAT(pages.ok({"compare", "a.db", "b.db"}).out,
               mentions("circles.delay is 0 in A and 8 in B"));
}

TEST_CASE("a figure says how many matches it rests on") {
    const Pages pages;
    pages.write(
        "log.csv",
        "match,time,cause,x,y\na,10,gun,1,1\nb,20,zone,,\nc,30,gun,,\nd,40,zone,5,5\ne,50,,,\n");
    const std::string text = pages.text_of("import log.csv --out log.db");
    CHECK_THAT(text, mentions("50.0% zone deaths 4 of 5 matches"));
    CHECK_THAT(text,
               mentions("median first kill 3 of 5 matches") && mentions("From 3 of 5 matches"));
    CHECK_THAT(text, mentions("1 kills in 1 of 5 matches"));
}

TEST_CASE("a report shows its window and its curve") {
    const Pages pages;
    pages.write("log.csv", "match,time\na,10\nb,20\nc,30\nd,100\n");
    pages.write("curve.json", "[1, 0.5]");
    // Of two players each, 5 of 8 are alive after a minute.
    CHECK_THAT(
        pages.text_of("import log.csv --players 2 --out log.db --window 15..70 --curve curve.json"),
        mentions("50.0% end from 15 s to 1:10") && mentions("12.5% largest gap to curve.json") &&
            mentions("the curve of curve.json"));
    CHECK_THAT(pages.read("page.html"), mentions("class=\"shade\""));
}

TEST_CASE("a report says whose the wins are, and counts them by match") {
    const Pages pages;
    pages.write("sides.json", R"({"extends": "zone.json", "agents": [
        {"team": "sturdy", "count": 3, "bot": "idle", "health": 9000},
        {"team": "frail", "bot": "idle", "health": 1}]})");
    CHECK_THAT(pages.text_of("batch sides.json --seeds 1..4"), mentions("4 wins (sturdy 4)") &&
                                                                   mentions("sturdy|4 of 4|") &&
                                                                   mentions("frail|0 of 4|"));
}

TEST_CASE("zones warns exactly as check does, and says why check may be silent") {
    const Pages pages;
    pages.write("a.json", R"({"map": {"size": [1000, 1000]}, "agents": [{"speed": 5}],
        "circles": {"start": {"radius": 400},
                    "phases": [{"radius": 100, "center": [500, 600], "wait": 30, "shrink": 30}]}})");
    const testing::Finished silent = pages.ok({"zones", "a.json", "--seeds", "1..4"});
    CHECK(silent.err.empty());
    CHECK_THAT(silent.out, mentions("sprints at 5 m/s") &&
                               mentions("far side in phase 1 (4 of 4 seeds)") &&
                               mentions("check does not warn"));
    const std::string shorter = "circles.phases.0.wait=29";
    const std::string warning = pages.ok({"check", "a.json", "--set", shorter}).err;
    CHECK_THAT(warning, mentions("59 s for 300 m"));
    CHECK(pages.ok({"zones", "a.json", "--seeds", "1..4", "--set", shorter}).err == warning);
    CHECK_THAT(pages.text_of("zones a.json --seeds 1..4 --set " + shorter),
               mentions("59 s for 300 m") && mentions("a sprint, 5 m/s"));
}
