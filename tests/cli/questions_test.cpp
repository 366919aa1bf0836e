#include "cli/harness.hpp"

namespace {

using ringfall::Json;

struct Arena : testing::Cli {
    Arena() { write("arena.json", testing::read_all(testing::source_path("bench/arena.json"))); }
};

std::string store_of_release(const char* name) {
    return testing::read_all(testing::source_path("replays/released/1.0") / name);
}

}  // namespace

TEST_CASE("compare flags a gun with doubled damage and a place with doubled loot") {
    const Arena arena;
    const std::string batch = "batch arena.json --seeds 1..200 ";
    arena.json_of(batch + "--out a.db");
    arena.json_of(batch + "--set weapons.vector.damage=62 --out gun.db");
    arena.json_of(batch + "--set loot.places.East.rolls=6 --out loot.db");

    const Json gun = arena.json_of("compare a.db gun.db")["metrics"];
    CHECK(gun["weapons.vector.kill_share"]["significant"] == true);
    CHECK(gun["weapons.vector.kill_share"]["low"] > 0);
    CHECK(gun["weapons.vector.ideal_time_to_kill.none.10"]["delta"] == -0.11);  // two shots fewer
    CHECK_THAT(arena.ok({"compare", "a.db", "gun.db"}).out, mentions("weapons.vector.kill_share"));

    const Json loot = arena.json_of("compare a.db loot.db")["metrics"];
    CHECK(loot["places.East.pickups"]["significant"] == true);
    CHECK(loot["places.East.pickups"]["low"] > 0);
}

TEST_CASE("figures of guns and places serve --expect, compare, sweep, tune and CSV") {
    const Arena arena;
    const Json report =
        arena.json_of("batch arena.json --seeds 1..8 --out a.db --csv a.csv --summary-csv s.csv");
    const Json changes = arena.json_of("compare a.db a.db --csv c.csv")["metrics"];
    for (const std::string path :
         {"weapons.akm.pick_rate", "weapons.akm.kill_share_by_range.0-10", "places.East.landings",
          "wins.bot.edge.rate", "wins.skill.novice.placement", "wins.group.0.survival_time"}) {
        CAPTURE(path);
        std::string pointer = "/" + path;
        std::ranges::replace(pointer, '.', '/');
        const Json& value = report.at(Json::json_pointer(pointer));
        REQUIRE(value.is_number());
        CHECK(changes.at(path)["a"] == value);
        arena.ok({"report", "a.db", "--expect", path + " == " + value.dump()});
        const Json swept =
            arena.json_of("sweep arena.json --seeds 1..8 --vary tick_rate=10 --metric " + path);
        CHECK(swept["points"][0]["metrics"][path]["value"] == value);
        CHECK(swept["points"][0]["metrics"][path]["high"] >= value);
        for (const char* file : {"a.csv", "s.csv", "c.csv"})
            CHECK_THAT(arena.read(file), mentions(path + ","));
    }
    CHECK(changes.at("weapons.akm.time_to_kill.p50")["a"] ==
          report["weapons"]["akm"]["time_to_kill"]["p50"]);
    const Json median = report["fight_length"]["p50"];
    arena.ok({"compare", "a.db", "a.db", "--expect", "fight_length.p50.a == " + median.dump()});
    CHECK(changes.at("teams_alive_at_120")["a"] == report["teams_alive_curve"]["alive"][2]);

    arena.json_of(
        "tune arena.json --seeds 1..2 --trials 6 --vary weapons.akm.interval=0.05..0.5 --out "
        "t.json "
        "--target weapons.akm.ideal_time_to_kill.none.10=0.6+-0.05 --target "
        "teams_alive_curve=a.db+-1");
    CHECK(Json::parse(arena.read("t.json"))["weapons"]["akm"]["interval"].get<double>() ==
          near(0.3, 0.03));

    // A slip is found before any match is played.
    const testing::Finished slip = arena.run(
        {"batch", "arena.json", "--out", "b.db", "--expect", "weapons.akn.kill_share < 0.5"});
    CHECK_THAT(slip.err, mentions("did you mean \"akm\""));
    CHECK_FALSE(arena.has("b.db"));
}

TEST_CASE("compare draws the matches that it tests, where stores share only some seeds") {
    const Arena arena;
    arena.json_of("batch arena.json --seeds 1..9 --out a.db");
    arena.json_of("batch arena.json --seeds 4..11 --set team_size=3 --out b.db");
    arena.json_of("batch arena.json --seeds 4..9 --out a-shared.db");
    arena.json_of("batch arena.json --seeds 4..9 --set team_size=3 --out b-shared.db");
    CHECK(arena.json_of("compare a.db b.db --html some.html")["left_out"] ==
          Json({{"a", 3}, {"b", 2}}));
    arena.json_of("compare a-shared.db b-shared.db --html all.html");
    const auto charts = [&](const char* file) {
        const std::string page = arena.read(file);
        const std::size_t first = page.find("Players alive");
        REQUIRE(first != std::string::npos);
        return page.substr(first, page.rfind("</svg>") - first);
    };
    CHECK((charts("some.html") == charts("all.html")));
    CHECK_THAT(arena.read("some.html"), mentions("3 of A and 2 of B"));
}

TEST_CASE("a store of release 1.0 knows no guns or places, also when merged or compared") {
    const Arena arena;
    arena.write("old.db", store_of_release("results.db"));
    const Json report = arena.json_of("report old.db --out copy.db --html old.html");
    for (const char* key :
         {"weapons", "places", "fights", "fight_length", "third_party_rate", "teams_alive_curve"})
        CHECK(report.at(key).is_null());
    CHECK(report["wins"].at("skill").is_null());
    CHECK(report["wins"]["bot"]["edge"].at("placement").is_null());
    CHECK(arena.json_of("report copy.db old.db")["wins"] == report["wins"]);
    CHECK(arena.json_of("report copy.db")["fights"].is_null());
    CHECK(arena.run({"report", "old.db", "--expect", "weapons.vector.kill_share < 1"}).exit == 1);

    arena.json_of("batch arena.json --seeds 1..6 --out new.db");
    const Json changes = arena.json_of("compare old.db new.db --html both.html");
    for (const char* name : {"fights", "weapons.vector.kill_share", "wins.bot.edge.kills"}) {
        CHECK_FALSE(changes["metrics"].contains(name));
        CHECK(std::ranges::count(changes["unknown"], name) == 1);
    }
    CHECK(changes["metrics"].contains("wins.bot.edge.rate"));
}

TEST_CASE("each topic prints its own tables, and says when the matches have none") {
    const Arena arena;
    arena.json_of("batch arena.json --seeds 1..4 --out a.db");
    for (const auto& [topic, own] : {std::pair("guns", "Ideal time to kill"),
                                     {"places", "Final circles by place"},
                                     {"pace", "teams alive"},
                                     {"fights", "third party rate"},
                                     {"players", "Players by skill"}}) {
        CHECK_THAT(arena.ok({"report", "a.db", "--topic", topic}).out,
                   mentions(own) && !mentions("shortest"));
    }
    CHECK_THAT(arena.ok({"compare", "a.db", "a.db", "--topic", "places"}).out,
               mentions("places.West.landings") && !mentions("weapons."));
    CHECK_THAT(arena.ok({"batch", "pursuit", "--seeds", "1", "--topic", "guns"}).out,
               mentions("unknown"));
    CHECK_THAT(arena.run({"weapons", "pursuit"}).err, mentions("no guns"));
    CHECK_THAT(arena.run({"weapons", "royale", "--range", "far"}).err, mentions("--range"));
}

TEST_CASE("the names of guns and places stay text in pages and CSV") {
    const Arena arena;
    arena.json_of(
        R"(batch arena.json --seeds 1..3 --set 'places.0.name="<b>=\"x\", y"' --html a.html --csv a.csv)");
    CHECK_THAT(arena.read("a.html"), mentions("&lt;b&gt;=") && !mentions("<b>="));
    CHECK_THAT(arena.read("a.csv"), mentions(R"(,"places.<b>=""x"", y.landings",)"));
}
