#include "lab/fixtures.hpp"
#include "lab/metrics/csv.hpp"
#include "lab/metrics/expect.hpp"
#include "lab/metrics/summary_json.hpp"
#include "platform/shell.hpp"

using namespace ringfall;
using namespace ringfall::lab;
using testing::match_with;

namespace {

Json report_on(const std::vector<MatchRecord>& matches, const SummaryOptions& options = {}) {
    Summary summary({.simulated = true, .command = "ringfall run x"}, options);
    for (const MatchRecord& match : matches) summary.add(match);
    return summary_json(summary);
}

}  // namespace

TEST_CASE("a report of three matches has the figures worked out on paper") {
    MatchRecord last = match_with(3, 240, {30, 200});
    last.deaths[0].distance = 10;
    last.deaths[1].distance = 30;
    last.deaths.insert(last.deaths.begin(), {.time = 5, .cause = "zone", .is_kill = false});
    last.phases = {{1, 10, {}, 100}, {2, 100, {}, 50}};
    last.outcome = "timeout";
    const Json report =
        report_on({match_with(1, 60, {10, 20, 60}), match_with(2, 90, {80, 90}), last},
                  {.window = Bounds{80, 300}});

    CHECK(report["outcomes"] == Json({{"win", 2}, {"draw", 0}, {"timeout", 1}}));
    CHECK(report["duration"]["mean"] == 130);
    CHECK(report["first_kill"]["p50"] == 30);
    CHECK(report["longest_lull"]["max"] == 170);
    CHECK(report["kills_per_minute"]["max"] == 3);
    CHECK(report["kill_distance"]["mean"] == 20);
    CHECK(report["death_causes"]["zone"] == 0.125);
    CHECK(report["in_window"]["mean"] == 0.333333);
    CHECK(report["knockdowns"].is_null());
    CHECK(report["alive_curve"]["time"] == Json({0, 60, 120, 180, 240}));
    CHECK(report["alive_curve"]["alive"] == Json({1, 0.583333, 0.416667, 0.416667, 0.333333}));
    CHECK(report["phases"][0]["alive"] == 3);
    CHECK(report["phases"][0]["zone_deaths"] == 1);
    CHECK(report["phases"][1]["deaths"] == 1);
    CHECK(report["shortest"]["seed"] == "1");
    CHECK(report["typical"]["command"] == "ringfall run x --seed 2 --out 2.rfr");
    CHECK(report["longest"]["seed"] == "3");
}

TEST_CASE("a player who comes back is alive again") {
    MatchRecord match = match_with(1, 30, {5, 25});
    match.deaths[0].returned = 15;
    CHECK(alive_shares(match, 10) == std::vector{1.0, 0.75, 1.0, 0.75});
}

TEST_CASE("win rates count the players who have a trait") {
    MatchRecord match = match_with(1, 30);
    match.players = {{.bot = "bold", .won = true}, {.bot = "bold"}, {.bot = "shy"}};
    const Json wins = report_on({match})["wins"];
    CHECK(wins["bot"]["bold"]["rate"] == 0.5);
    CHECK(wins["bot"]["shy"]["rate"] == 0);
    CHECK_FALSE(wins.contains("weapon"));
}

TEST_CASE("expectations hold or fail by the figure that they name") {
    const Json report = report_on({match_with(1, 60, {10}), match_with(2, 90, {20})});
    const auto verdict = [&](const std::string& text) {
        const Expectation expectation = parse_expectation(text);
        return holds(expectation, figure_at(report, expectation.path));
    };
    for (const char* text :
         {"duration.p50 in 75..80", "duration.max<=90", "matches == 2", "matches != 3",
          "alive_curve.alive.1 > 0.7", "simulated == true", "duration.min in -5.5..60"})
        CHECK(verdict(text));
    for (const char* text :
         {"duration.p50 in 76..80", "duration.max < 90", "matches >= 3", "revives.mean < 9"})
        CHECK(!verdict(text));
    CHECK_THROWS_WITH(verdict("duraton.p50 > 1"), mentions("did you mean \"duration\""));
    CHECK_THROWS_WITH(verdict("duration > 1"), mentions("duration.mean"));
    for (const char* text : {"duration.p50", "duration.p50 in 9..1", "matches < many", "< 3"})
        CHECK_THROWS_WITH(verdict(text), mentions("--expect"));
}

TEST_CASE("users' text stays text in CSV and in commands") {
    CHECK(csv_text("=1+1") == "'=1+1");
    CHECK(csv_text(" @a,\"b\"") == "\"' @a,\"\"b\"\"\"");
    CHECK(csv_text("a-b") == "a-b");
    CHECK(platform::shell_word("it's $HOME") == "'it'\\''s $HOME'");
}
