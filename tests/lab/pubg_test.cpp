#include "lab/import/import.hpp"

#include <zlib.h>

#include <sstream>

#include "lab/import/json_list.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/saved.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

MatchRecord only_match(const std::filesystem::path& file) {
    std::vector<std::string> notes;
    return read_matches(file, {}, notes).at(0);
}

}  // namespace

TEST_CASE("match objects have their true counts, and no figure that they do not record") {
    const auto folder = testing::data_path("pubg/matches");
    if (!folder) return;
    const int truth[][3] = {{98, 95, 1826}, {97, 93, 1735}, {95, 94, 1750},  {94, 93, 1832},
                            {95, 92, 1779}, {91, 88, 1773}, {100, 99, 1555}, {61, 58, 1592}};
    std::vector<std::string> files;
    for (const auto& [players, deaths, duration] : truth) {
        files.push_back(*folder / fmt::format("match-{}.json", files.size() + 1));
        const MatchRecord match = only_match(files.back());
        CHECK(match.starters == players);
        CHECK(std::ssize(match.deaths) == deaths);
        CHECK(match.duration == duration);
    }
    const testing::Scratch scratch;
    const std::string store = scratch / "real.db";
    CHECK_THAT(import_matches(files, store, {}).at(0),
               mentions("solo-fpp (2), squad (3), squad-fpp (3)"));
    CHECK_THAT(import_matches(files, store, {}).at(0), mentions("already: 8"));
    const Json report = summary_json(MergedStores({&store, 1}).summarize());
    CHECK(report["matches"] == 8);
    CHECK(report["kill_distance"].is_null());
    CHECK(report["death_causes"] == Json({{"zone", figure_json(11.0 / (88 + 99 + 58))}}));
}

TEST_CASE("gzipped telemetry has its true counts") {
    const auto file = testing::data_path("pubg/telemetry-custom-match.json.gz");
    if (!file) return;
    const MatchRecord match = only_match(*file);
    CHECK(match.starters == 36);
    CHECK(match.duration == near(217, 0.5));
    CHECK(match.deaths.size() == 34);
    CHECK(std::ranges::count(match.deaths, "zone", &Death::cause) == 5);
    CHECK(match.counts.at("knockdowns") == 23);
    CHECK(match.counts.at("revives") == 1);
    CHECK(match.counts.at("vehicle_rides") == 0);
    // The server's own counts of the living.
    for (const auto& [time, alive] : {std::pair(40, 30), std::pair(100, 9), std::pair(210, 3)})
        CHECK(alive_at(match, time) == alive);
    CHECK(match.phases.at(1).radius == 26.64);
    // From comparing every hit with every other.
    REQUIRE(match.fights.value().size() == 3);
    CHECK(match.fights->front().end == 118.903);
    CHECK(match.fights->front().teams == 14);
    CHECK(match.fights->back().teams == 3);
    CHECK(match.guns.at("WeapKar98k_C").bullets == 8);
    CHECK(match.places.at("mylta").landings > 0);

    const testing::Scratch scratch;
    CHECK_THROWS_WITH(
        only_match(scratch.write("cut.gz", testing::read_all(*file).substr(0, 50'000))),
        mentions("cut short"));
}

TEST_CASE("old telemetry is read out of order, without a killer and with a second death") {
    const testing::Scratch scratch;
    const MatchRecord match = only_match(scratch.write("old.json", R"([
        {"_T": "LogPlayerKill", "_D": "2018-05-01T00:01:00.0000000+00:00", "killer": null,
         "victim": {"name": "a"}, "damageTypeCategory": "Damage_BlueZone", "distance": -1},
        {"_T": "LogMatchStart", "_D": "2018-04-30T23:59:00.000Z",
         "characters": [{"name": "a"}, {"name": "b"}]},
        {"_T": "LogPlayerKill", "_D": "2018-04-30T23:59:30.000Z", "killer": {"name": "b"},
         "victim": {"name": "a"}, "damageTypeCategory": "Damage_Gun", "distance": 1250},
        {"_T": "LogPlayerCreate", "_D": "2018-04-30T23:59:50.000Z", "character": {"name": "a"}},
        {"_T": "LogMatchEnd", "_D": "2018-05-01T00:01:05.000Z",
         "characters": [{"name": "b", "ranking": 1}]}])"));
    CHECK(match.duration == 125);
    CHECK(match.deaths.at(0).distance == 12.5);
    CHECK(match.deaths.at(1) ==
          Death{.time = 120, .player = "a", .cause = "zone", .is_kill = false});
    CHECK(alive_shares(match, 40) == std::vector{1.0, 0.5, 1.0, 0.5, 0.5});
    CHECK(match.players.at(1).won);
}

TEST_CASE("PUBG files read the same however they were saved") {
    const std::string plain = GENERATE(R"([
        {"_T": "LogMatchStart", "_D": "2020-01-01T00:00:00Z", "characters": [{"name": "a"}]},
        {"_T": "LogPlayerKill", "_D": "2020-01-01T00:00:30Z",
         "victim": {"name": "a\\\", //", "teamId": 7.0}},
        {"_T": "LogMatchEnd", "_D": "2020-01-01T00:01:00Z"}])",
                                       R"({"data": {"attributes": {"duration": 60.0}}, "included": [
        {"type": "roster", "attributes": {"stats": {"teamId": 7.0}},
         "relationships": {"participants": {"data": [{"id": "p"}]}}},
        {"type": "participant", "id": "p", "attributes": {"stats": {"name": "a\\\", //",
         "deathType": "byplayer", "timeSurvived": 30, "DBNOs": 2.0}}}]})");
    const testing::Scratch scratch;
    const MatchRecord match = only_match(scratch.write("plain.json", plain));
    CHECK(match.duration == 60);
    CHECK(match.deaths.at(0).time == 30);
    CHECK(match.deaths.at(0).player == "a\\\", //");
    CHECK(match.deaths.at(0).team == "7");
    for (const std::string& text : testing::ways_to_save_json(plain))
        CHECK(only_match(scratch.write("my matches/saved.json", text)) == match);
}

TEST_CASE("a number in quotes is not taken for a missing one") {
    const testing::Scratch scratch;
    const auto file =
        scratch.write("t.json", R"([{"_T": "LogMatchEnd", "_D": "2020-01-01T00:01:00Z",
        "characters": [{"name": "b", "ranking": "1"}]}])");
    CHECK_THROWS_WITH(only_match(file),
                      mentions(R"(entry 1: ranking: found "1"; allowed: a number)"));
}

TEST_CASE("a list that is read entry by entry is as strict as any JSON") {
    const auto read = [](const std::string& text) {
        std::stringbuf list(text);
        for_each_entry(list, [](const Json&) {});
    };
    CHECK_THROWS_WITH(read(R"([{}, {"a": 1, "a": 2}])"),
                      mentions("entry 2") && mentions("repeated"));
    CHECK_THROWS_WITH(read(R"([{"a": 1,5}])"), mentions("decimal point"));
    CHECK_THROWS_WITH(read("[{},,{}]"), mentions("entry 2"));
    CHECK_THROWS_WITH(read("[{}, {}"), mentions("cut short"));
    CHECK_THROWS_WITH(read("[{}] [{}]"), mentions("after the end of the list"));
}

TEST_CASE("a file that unpacks to too much is refused before any of it is parsed") {
    const testing::Scratch scratch;
    const std::string mebibyte(1 << 20, 'x');
    gzFile file = gzopen((scratch / "one.gz").c_str(), "wb1");
    gzwrite(file, mebibyte.data(), 1 << 20);
    gzclose(file);
    const auto bomb =
        scratch.write("bomb.gz", testing::repeated(testing::read_all(scratch / "one.gz"), 257));
    CHECK_THROWS_WITH(only_match(bomb), mentions("more than the 268435456 bytes allowed"));
}

TEST_CASE("an import is all or nothing, and keeps the matches of two logs apart") {
    const testing::Scratch scratch;
    const std::string store = scratch / "real.db";
    std::vector<std::string> files{scratch.write("a.csv", "match,time\n1,10\n2,20\n"),
                                   scratch.write("b.csv", "match,time\n1,30\n"),
                                   scratch.write("bad.csv", "match,time\n1,x\n")};
    CHECK_THROWS_WITH(import_matches(files, store, {}), mentions("bad.csv: line 2"));
    CHECK(!std::filesystem::exists(store));
    files.pop_back();
    import_matches(files, store, {});
    CHECK_THROWS_WITH(import_matches({&files[1], 1}, store, {}), mentions("--prefix"));
    CHECK(MergedStores({&store, 1}).summarize().matches == 3);
}
