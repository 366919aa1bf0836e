#include "lab/imports.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::lab;
using testing::first_match;
using testing::fixture_path;
using testing::import_fixture;
using testing::import_text;
using testing::Imported;
using testing::match_in;

TEST_CASE("a log's times are read to any precision, and doubtful ones get a note") {
    CHECK(import_fixture("iso-minutes.csv").report["duration"]["mean"] == 1200);
    CHECK(import_fixture("iso-basic.csv").report["duration"]["mean"] == 90);
    CHECK(match_in("match,start,time\n1,2024-02-29 10:00 UTC,2024-02-29 10:01 UTC").duration == 60);
    CHECK(match_in("match,start,time\n1,2024/02/29 23:59,2024/03/01 0:01").duration == 120);
    CHECK_THAT(import_text("match,start,time\n1,45850.7083,45850.7222").notes,
               mentions("--time-unit 86400"));
    CHECK_THAT(import_text("match,time\n1,0:45:00\n1,2:05:00").notes, mentions("turned M:SS"));
    CHECK(match_in("match,time\n1,PT1M30S").duration == 90);
    CHECK_THAT(import_text("match,start,time\n1,17:00,17:20").notes,
               mentions("minutes and seconds"));
    CHECK_THAT(import_text("match,start,time\n1,2024-02-29 10:00,2024-02-29 10:01Z").notes,
               mentions("time zone"));
}

TEST_CASE("a player may be called Total, and a row of totals is left out with a note") {
    CHECK(import_fixture("player-total.csv").report["deaths"]["mean"] == 3);
    CHECK(match_in("player,match,time\nbob,1,10\nTotal,1,20").deaths.size() == 2);
    CHECK(match_in("match,time,player\nSum,10,bob").name == "Sum");
    for (const std::string total : {"Total,,30", "Total,2,30", "2,Grand Total,30", ",1 Total,30"}) {
        const Imported log = import_text("player,match,time\nada,1,10\nbob,1,20\n" + total);
        CAPTURE(total);
        CHECK(log.report["matches"] == 1);
        CHECK(log.report["deaths"]["mean"] == 2);
        CHECK_THAT(log.notes, mentions("totals: 1, the first on line 4"));
    }
}

TEST_CASE("NA and None are names, unless the log shows that they stand for none") {
    const MatchRecord match = first_match(fixture_path("team-na.csv"));
    CHECK(match.deaths.at(2).player == "None");
    CHECK(match.deaths.at(2).team == "NA");
    CHECK(match.deaths.at(4).killer == "None");
    CHECK(match.starters == 7);

    const std::string header = "match,time,player,killer,cause,distance\n";
    CHECK(match_in(header + "1,5,NA,NULL,zone,NaN\n1,9,NA,bob,NA,NA") ==
          match_in(header + "1,5,,,zone,\n1,9,,bob,,"));
    CHECK_THAT(import_text(header + "1,5,ada,None,zone").notes,
               mentions("the killer 'None' counts as nobody"));
    CHECK(!match_in(header + "1,5,ada,Bluezone,zone").deaths.at(0).is_kill);
    CHECK(!match_in(header + "1,5,ada,,RedZone").deaths.at(0).is_kill);
    CHECK(match_in(header + "1,5,#unknown,#unknown,gun").deaths.at(0).is_kill);
}

TEST_CASE("killed_by is the cause or the killer, and unused columns are named") {
    const MatchRecord match = first_match(fixture_path("killed-by.csv"));
    CHECK(match.starters == 5);
    CHECK(std::ranges::count_if(match.deaths, &Death::is_kill) == 3);
    CHECK(import_fixture("killed-by.csv").report["death_causes"]["zone"] == 0.25);
    CHECK(match_in("match,time,player,killed_by\n1,5,a,b\n1,9,b,c").deaths.at(0).killer == "b");
    CHECK(match_in("match,time,player,killed_by\n1,5,a,Storm").deaths.at(0).cause == "zone");
    CHECK_THAT(import_text("match,time,ping,Map\n1,5,20,a").notes,
               mentions("not used (see --column): ping, Map"));
}

TEST_CASE(
    "deaths come in order of time and matches in order of appearance, however rows are mixed") {
    constexpr int players = 500;
    std::string log = "match,time,player\n";
    for (int i = 0; i < players; ++i)
        log += fmt::format("z,{0},p{0}\na,{1},p{2}\n", i * 77 % players, i / 100, i);
    std::vector<std::string> notes;
    const auto matches = read_matches(testing::Scratch().write("log", log), {}, notes);
    REQUIRE(matches.size() == 2);
    CHECK(matches[0].name == "z");
    for (int i = 0; i < players; ++i) {
        CHECK(matches[0].deaths.at(i).player == fmt::format("p{}", i));
        CHECK(matches[1].deaths.at(i).player == fmt::format("p{}", i));
    }
}
