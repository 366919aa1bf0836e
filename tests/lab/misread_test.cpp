#include "lab/import/import.hpp"
#include "lab/import/times.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

struct Imported {
    Json report;
    std::string notes;
};

// With one survivor, where the source does not say.
Imported import_files(const std::vector<std::string>& files) {
    const testing::Scratch scratch;
    const std::string store = scratch / "x.db";
    std::string notes;
    for (const std::string& note : import_matches(files, store, {.log = {.survivors = 1}}))
        notes += note + "\n";
    return {summary_json(MergedStores({&store, 1}).summarize()), notes};
}

std::string kept_path(const std::string& name) {
    return testing::source_path("tests/lab/files") / name;
}

Imported import_kept(const std::string& name) {
    return import_files({kept_path(name)});
}

Imported import_text(const std::string& text) {
    return import_files({testing::Scratch().write("log", text)});
}

MatchRecord first_match(const std::string& file) {
    std::vector<std::string> notes;
    return read_matches(file, {.survivors = 1}, notes).at(0);
}

MatchRecord match_in(const std::string& text) {
    return first_match(testing::Scratch().write("log", text));
}

std::string kept_with(const std::string& name, const std::string& old, const std::string& with) {
    std::string text = testing::read_all(kept_path(name));
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace

TEST_CASE("every form of ISO 8601 names the same moment") {
    // `date -ud @999999960 +'%F %T %Y-%j %G-W%V-%u'` prints 2001-09-09 01:46:00 2001-252
    // 2001-W36-7.
    for (const char* text :
         {"2001-09-09T01:46", "2001-09-09 01:46 UTC", "2001-09-09t01:46z", "20010909T0146Z",
          "20010909T014600", "2001-09-09T03:46+02:00", "20010908T1746-08", "2001-252T01:46Z",
          "2001252T014600Z", "2001-W36-7T01:46", "2001W367T0146", "2001-09-09T01:45:60Z",
          "2001-09-09 03:46:00 GMT+2", "2001-09-09 03:46:00 +0200 CEST",
          "2001-09-09T03:46+02:00[Europe/Paris]"}) {
        CAPTURE(text);
        CHECK(parse_timestamp(text) == 999'999'960);
    }
    CHECK(parse_timestamp("2024-02-29 10:01 UTC") == 1'709'200'860);
    CHECK(parse_timestamp("2020-W53-5") == parse_timestamp("2021-01-01"));
    CHECK(parse_timestamp("1970-01-02") == 86'400);
    CHECK(parse_timestamp("1970-01-01T01,5") == 5400);
    CHECK(parse_timestamp("1970-01-01T00:01.5") == 90);
    CHECK(parse_timestamp("17:01+02:00") == 15 * 3600 + 60);
    CHECK(parse_timestamp("T170130") == 17 * 3600 + 90);
    for (const char* text :
         {"2023-02-29T10:00", "2021-W53-1", "2001-366", "2001-09-09T24:01", "2001-09-09T10:60",
          "2001-09-09 01:46 PM", "2001-09", "20010909", "12:34", "10-12", "2001-09-09T"}) {
        CAPTURE(text);
        CHECK(!parse_timestamp(text));
    }
    CHECK(parse_duration("PT1H2M3.5S") == 3723.5);
    CHECK(parse_duration("P0DT90S") == 90);
    CHECK(!parse_duration("P1M"));
}

TEST_CASE("a log's times are read to any precision, and doubtful ones get a note") {
    CHECK(import_kept("iso-minutes.csv").report["duration"]["mean"] == 1200);
    CHECK(import_kept("iso-basic.csv").report["duration"]["mean"] == 90);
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
    CHECK(import_kept("player-total.csv").report["deaths"]["mean"] == 3);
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
    const MatchRecord match = first_match(kept_path("team-na.csv"));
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
    const MatchRecord match = first_match(kept_path("killed-by.csv"));
    CHECK(match.starters == 5);
    CHECK(std::ranges::count_if(match.deaths, &Death::is_kill) == 3);
    CHECK(import_kept("killed-by.csv").report["death_causes"]["zone"] == 0.25);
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

TEST_CASE("a PUBG match that is no battle royale is left out, and a mix is named") {
    for (const Imported& other :
         {import_kept("deathmatch.json"),
          import_text(kept_with("deathmatch.json", "\"tdm\"", "\"war-squad\"")),
          import_text(kept_with("knock-by-grenade.json", ".x.", ".steam.tdm.na.")),
          import_text(kept_with("knock-by-grenade.json", "Baltic_Main", "Range_Main"))}) {
        CHECK(other.report["matches"] == 0);
        CHECK_THAT(other.notes, mentions("no battle royale"));
    }
    const testing::Scratch scratch;
    const Imported mix =
        import_files({scratch.write("a", kept_with("deathmatch.json", "\"tdm\"", "\"duo\"")),
                      scratch.write("b", kept_with("knock-by-grenade.json", ".x.", ".solo-fpp."))});
    CHECK(mix.report["matches"] == 2);
    CHECK_THAT(mix.notes,
               mentions("duo (1), solo-fpp (1)") && mentions("Baltic_Main (1), Kiki_Main (1)"));
}

TEST_CASE("telemetry's figures mean what they do in a simulated match") {
    CHECK(import_kept("redzone-first-kill.json").report["first_kill"]["mean"] == 300);
    for (const char* cause : {"Damage_VehicleCrashHit", "Damage_Groggy"}) {
        const std::string text =
            kept_with("redzone-first-kill.json", "Damage_Explosion_RedZone", cause);
        CHECK(import_text(text).report["first_kill"]["mean"] == 300);
    }
    CHECK(import_kept("bluezone-grenade.json").report["death_causes"]["zone"] == 0);
    CHECK(import_kept("knock-by-grenade.json").report["kill_distance"]["mean"] == 5);
    CHECK(first_match(kept_path("knock-by-grenade.json")).deaths.at(0).weapon == "WeapAK47_C");
    const MatchRecord match = first_match(kept_path("mortar-and-crates.json"));
    CHECK(match.counts.at("airdrops") == 1);
    CHECK(match.counts.at("vehicle_rides") == 0);

    std::string ride = kept_with("mortar-and-crates.json", "\"Mortar\"", "\"WheeledVehicle\"");
    CHECK(match_in(ride).counts.at("vehicle_rides") == 1);
    ride.replace(ride.find("17:00:50"), 8, "16:59:50");  // in the lobby
    CHECK(match_in(ride).counts.at("vehicle_rides") == 0);
}
