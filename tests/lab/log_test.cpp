#include "lab/import/log.hpp"

#include "io/encoding.hpp"
#include "lab/import/times.hpp"
#include "support/catch.hpp"
#include "support/saved.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

std::vector<MatchRecord> logged(std::string_view bytes, const LogFormat& format = {}) {
    std::vector<std::string> notes;
    std::vector<MatchRecord> matches;
    read_log(as_utf8_or_western(bytes), format, notes,
             [&](MatchRecord&& match) { matches.push_back(std::move(match)); });
    return matches;
}

constexpr std::string_view plain_log =
    "match,time,player,cause\n1,65.5,Zoë,gun\n2,30,b,zone\n1,1200,\"a, b\",gun\n";

}  // namespace

TEST_CASE("a log gives what it records and leaves the rest unknown") {
    const std::vector<MatchRecord> matches = logged(plain_log);
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].duration == 1200);
    CHECK(matches[0].deaths[0] == Death{.time = 65.5, .player = "Zoë", .cause = "gun"});
    CHECK(!matches[1].deaths[0].is_kill);
    CHECK(!matches[0].starters);
    CHECK(matches[0].counts.empty());
    CHECK(logged(plain_log, {.survivors = 1})[0].starters == 3);
    CHECK(logged("match,time\n1,5")[0].causes == Causes::none);
}

TEST_CASE("a log reads the same however a spreadsheet saves it") {
    const std::string_view saved = GENERATE(
        "\xEF\xBB\xBFMatch ID;Time "
        "(s);Victim;Cause\r\n1;65,5;Zoë;Gun\r\n2;30;b;Storm\r\n1;1.200;a, b;Gun\r\n;;;\r\n",
        "sep=;\nPlaytest\n\nmatch;time;player;cause\n1;1:05,5;Zo\xEB;gun\n2;0:30;b;zone\n1;0:20:00;"
        "a, b;gun\nTotal;3\n",
        "cause\tplayer\ttime\tmatch\t\rgun\t Zoë \t65.5\t1\rzone\tb\t3E+01\t2\rgun\ta, "
        "b\t1,200.0\t1\r\twinner\tN/A\t1",
        R"({"match": 1, "time": 65.5, "victim": {"name": "Zoë"}, "cause": "gun"}
           {"match": "2", "time": "30", "victim": {"name": "b"}, "cause": "zone", "x": null}

           {"time": 1200, "match": 1, "victim": {"name": "a, b"}, "cause": "gun"})");
    CHECK(logged(saved) == logged(plain_log));
}

TEST_CASE("a log reads the same in any encoding, and under titles") {
    const std::string plain = "match,time,player\n1,5,a\n";
    for (const std::string& text :
         testing::ways_to_save("Playtest\n\nMATCH;Time;player\n;;\n1;5;a"))
        CHECK(logged(text) == logged(plain));
    for (const std::string& text :
         testing::ways_to_save_json(R"([{"match": 1.0, "time": 5, "player": "a"}])"))
        CHECK(logged(text) == logged(plain));
}

TEST_CASE("names of columns and causes may be typed in full width") {
    CHECK(logged("ＭＡＴＣＨ,time,cause\n1,5,ｇｕｎ") == logged("match,time,cause\n1,5,gun"));
}

TEST_CASE("a log beyond the limits is refused before its rows are read") {
    CHECK_THROWS_WITH(logged(testing::repeated("1,", 16'384)), mentions("16384 columns allowed"));
    CHECK_THROWS_WITH(logged("match,time\n1,x" + testing::repeated("\n", 4'000'000)),
                      mentions("4000000 rows"));
}

TEST_CASE("flags map columns, units and causes") {
    LogFormat format;
    for (const char* column : {"match=Lobby", "time=frame", "x=east", "y=south"})
        format.map_column(column);
    format.set_time_unit("1/30");
    format.set_length_unit("cm");
    format.map_cause("Acid Rain=zone");
    format.map_cause("*=gun");
    const MatchRecord match =
        logged("lobby,frame,east,south,cause\nA,90,150,-200,acid_rain\nA,120,,,AK\n", format).at(0);
    CHECK(match.deaths[0] ==
          Death{.time = 3, .cause = "zone", .position = Position{1.5, -2}, .is_kill = false});
    CHECK(match.deaths[1] == Death{.time = 4, .cause = "gun"});
    CHECK(
        logged("match,start,time\n1,2025-01-31 23:59:00,2025-02-01T01:01:00.5+01:00")[0].duration ==
        120.5);
}

TEST_CASE("a player who dies twice is counted out once") {
    const MatchRecord match =
        logged("match,time,player\n1,10,a\n1,10,a\n1,50,a\n", {.players = 2}).at(0);
    CHECK(match.deaths.size() == 2);
    CHECK(alive_at(match, 60) == 1);
}

TEST_CASE("a log that is ambiguous or wrong is refused with its line and a way out") {
    CHECK_THROWS_WITH(logged("match;time\n1;1,234\n"), mentions("line 2") && mentions("--decimal"));
    CHECK(logged("match;time\n1;1,234\n", {.decimal_mark = ','})[0].duration == 1.234);
    CHECK_THROWS_WITH(logged("match;time\n1;1,5\n1;2.5\n"), mentions("line 3"));
    CHECK_THROWS_WITH(logged("match,time\n1,soon\n"), mentions("line 2: time: found 'soon'"));
    CHECK_THROWS_WITH(logged("match,time\n1,900000\n"), mentions("--time-unit"));
    CHECK_THROWS_WITH(logged("match,time\n1,12,5\n"), mentions("3 cells"));
    CHECK_THROWS_WITH(logged("match,time\n1,\"12\n"), mentions("never closed"));
    CHECK_THROWS_WITH(logged("match,time\n1.2E+11,4\n"), mentions("rounded"));
    CHECK_THROWS_WITH(logged("match,time,Time\n1,2,3\n"), mentions("two columns called"));
    CHECK_THROWS_WITH(logged("match,time\n1,\"1,000\"\n"), mentions("reads both ways"));
    CHECK_THROWS_WITH(logged("match,when\n1,12\n"), mentions("--column time=NAME"));
    CHECK_THROWS_WITH(logged("match,time\n1,1\n1,2\n", {.players = 1}), mentions("2 dead of 1"));
    CHECK_THROWS_WITH(logged("{\"match\": 1, \"time\": 2}\n{\"match\""), mentions("line 2"));
}

TEST_CASE("timestamps are seconds since 1970") {
    CHECK(parse_timestamp("2001-09-09T01:46:40Z") == 1e9);
    CHECK(parse_timestamp("2001-09-09T01:46:40.5000000+00:00") == 1e9 + 0.5);
    CHECK(!parse_timestamp("2001-02-30T01:46:40Z"));
    for (const char* text :
         {"2001-09-09 01:46:40", "2001-09-09 1:46:40 UTC", "2001-09-09T07:16:40+05:30",
          "2001-09-09 07:16:40 +5:30", "2001-09-08T17:46:40-0800", "2001-09-09T15:46:40+14"}) {
        CHECK(parse_timestamp(text) == 1e9);
    }
    CHECK(parse_timestamp("1969-12-31T24:00:00Z") == 0);
    CHECK(!parse_timestamp("2001-09-09T01:46:40 CET"));
    CHECK(!parse_timestamp("2001-09-09T01:46:40+25:00"));
}
