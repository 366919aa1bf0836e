#include <set>

#include <sqlite3.h>

#include "cli/harness.hpp"

using ringfall::Json;

namespace {

// Nobody moves, so every figure follows from the scenario: the zone kills `ada` at 10 s and
// `=1+1` at 50 s, which is tick 1000.
struct RecordedMatch : testing::Cli {
    RecordedMatch() {
        write("s.json", R"({
            "map": {"size": [100, 100]},
            "circles": {"start": {"center": [50, 50], "radius": 10},
                        "phases": [{"wait": 900, "shrink": 1, "center": [50, 50], "radius": 5,
                                    "dps": 10}]},
            "agents": [{"name": "ada", "position": [5, 5], "bot": "idle"},
                       {"name": "=1+1", "position": [95, 5], "health": 500, "bot": "idle"},
                       {"name": "\u001b[2J\"cy\",", "position": [50, 50], "bot": "idle"}]})");
        played = ok({"run", "s.json", "--out", "a.rfr", "--json"}).json();
    }

    std::string query(const std::string& sql) const {
        sqlite3* database = nullptr;
        sqlite3_open((*this / "a.db").c_str(), &database);
        std::string answer;
        const auto append = [](void* text, int /*count*/, char** values, char** /*names*/) {
            *static_cast<std::string*>(text) += values[0] == nullptr ? "null" : values[0];
            return 0;
        };
        CHECK(sqlite3_exec(database, sql.c_str(), append, &answer, nullptr) == SQLITE_OK);
        sqlite3_close(database);
        return answer;
    }

    Json played;
};

}  // namespace

TEST_CASE_METHOD(RecordedMatch, "a recorded match verifies, and is the match played unrecorded") {
    CHECK(ok({"run", "s.json", "--json"}).json() == played);
    const Json verdict = ok({"verify", "a.rfr", "--bots", "--json"}).json();
    CHECK(verdict["ok"] == true);
    CHECK(verdict["replays"][0]["ticks"] == played["ticks"]);
    CHECK(ok({"inspect", "a.rfr", "--json"}).json()["hash"] == played["hash"]);
    CHECK(ok({"selftest", "s.json", "--json"}).json()["ok"] == true);
}

TEST_CASE_METHOD(RecordedMatch,
                 "a replay is a scenario, and needs neither its map file nor its path") {
    write("x/town.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n");
    write("x/s.json", R"({"map": {"file": "town.map"}, "time_limit": 2,
                          "agents": [{"count": 2, "bot": "random"}]})");
    ok({"run", "x/s.json", "--seed", "5", "--out", "first.rfr"});
    std::filesystem::rename(*this / "x", *this / "y");
    ok({"run", "y/s.json", "--seed", "5", "--out", "moved.rfr"});
    std::filesystem::remove_all(*this / "y");
    ok({"verify", "first.rfr", "--bots"});
    ok({"run", "first.rfr", "--out", "again.rfr"});
    CHECK((read("moved.rfr") == read("first.rfr")));
    CHECK((read("again.rfr") == read("first.rfr")));
}

TEST_CASE_METHOD(RecordedMatch, "seeds survive the command line, JSON and the file") {
    std::set<Json> hashes;
    for (const std::string seed :
         {"0", "4294967296", "9007199254740992", "9007199254740993", "18446744073709551615"}) {
        const Json result =
            ok({"run", "s.json", "--seed", seed, "--out", "b.rfr", "--json"}).json();
        CHECK(result["seed"] == seed);
        CHECK(ok({"inspect", "b.rfr", "--json"}).json()["seed"] == seed);
        CHECK(ok({"run", "b.rfr", "--json"}).json() == result);
        for (const std::string& value : {seed, '"' + seed + '"'}) {
            write("t.json", R"({"extends": "s.json", "seed": )" + value + "}");
            CHECK(ok({"run", "t.json", "--json"}).json() == result);
        }
        ok({"verify", "b.rfr"});
        hashes.insert(result["hash"]);
    }
    CHECK(hashes.size() == 5);
}

TEST_CASE_METHOD(RecordedMatch, "no byte of a replay comes from memory that was never written") {
    write("t.json", R"({"extends": "s.json", "agents": [{"count": 8, "bot": "survivor"}]})");
    CHECK(shell("MALLOC_PERTURB_=85 ringfall run t.json --out b.rfr && "
                "MALLOC_PERTURB_=170 ringfall run t.json --out c.rfr && cmp b.rfr c.rfr")
              .exit == 0);
}

TEST_CASE_METHOD(RecordedMatch, "verify takes folders, writes JUnit, and never passes on nothing") {
    write("all/good.rfr", read("a.rfr"));
    write("all/deep/cut <&>.rfr", read("a.rfr").substr(0, read("a.rfr").size() - 30));
    write("all/text.rfr", "not a replay");
    const testing::Finished finished = run({"verify", "all", "--junit", "out.xml", "--json"});
    const Json replays = finished.json()["replays"];
    CHECK(finished.exit == 1);
    CHECK(replays[0]["reason"] == "incomplete");
    CHECK(replays[1]["ok"] == true);
    CHECK(replays[2]["reason"] == "corrupt");
    CHECK_THAT(read("out.xml"), mentions(R"(tests="3" failures="2")"));
    CHECK_THAT(read("out.xml"), mentions("cut &#60;&#38;&#62;.rfr"));

    std::filesystem::create_directory(*this / "empty");
    CHECK(run({"verify"}).exit == 2);
    CHECK(run({"verify", "empty"}).exit == 2);
    CHECK(run({"verify", "a.rfr", "absent.rfr"}).exit == 2);
    CHECK(run({"diff", "empty", "empty"}).exit == 2);
}

TEST_CASE_METHOD(RecordedMatch, "diff names the key, the tick, the entity and the field") {
    ok({"run", "s.json", "--set", "agents.0.position=[5.0001,5]", "--out", "b.rfr"});
    const testing::Finished finished = run({"diff", "a.rfr", "b.rfr", "--json"});
    const Json result = finished.json();
    CHECK(finished.exit == 1);
    CHECK(result["tick"] == 0);
    CHECK(result["header"][0]["key"] == "scenario.agents.0.position");
    CHECK(result["differences"][0]["id"] == 0);
    CHECK(result["differences"][0]["a"] == 5);
    CHECK(result["differences"][0]["b"] == 5.0001);
    CHECK_THAT(run({"diff", "a.rfr", "b.rfr"}).out, mentions("5 m in A, 5.0001 m in B"));

    write("x/same.rfr", read("a.rfr"));
    write("y/same.rfr", read("a.rfr"));
    ok({"diff", "x", "y"});
    write("y/more.rfr", read("a.rfr"));
    CHECK(run({"diff", "x", "y", "--json"}).json()["pairs"][0]["missing_in"] == "a");
    CHECK(run({"diff", "x", "y"}).exit == 1);
}

TEST_CASE_METHOD(RecordedMatch, "inspect and events answer in seconds, metres and names") {
    const Json at = ok({"inspect", "a.rfr", "--tick", "100", "--json"}).json();
    CHECK(at["state"]["match"][0]["tick"] == 100);
    CHECK(at["state"]["agents"][0]["health"].get<double>() == near(50, 1));
    CHECK(run({"inspect", "a.rfr", "--tick", "5000"}).exit == 2);

    const std::vector<Json> kills = ok({"events", "a.rfr", "--kind", "kill"}).json_lines();
    REQUIRE(kills.size() == 2);
    CHECK(kills[0]["victim"] == "ada");
    CHECK(kills[0]["time"].get<double>() == near(10, 0.1));
    const auto only = [&](const std::string& option, const std::string& value) {
        return ok({"events", "a.rfr", "--kind", "kill", option, value}).json_lines();
    };
    CHECK(only("--agent", "=1+1") == std::vector{kills[1]});
    CHECK(only("--from", "20") == std::vector{kills[1]});
    CHECK(only("--to", "20") == std::vector{kills[0]});
    CHECK_THAT(ok({"events", "a.rfr", "--feed"}).out, mentions("ada died (zone)"));
    CHECK_THAT(run({"events", "a.rfr", "--kind", "kil"}).err, mentions("allowed: "));
    CHECK(ok({"inspect", "a.rfr"}).out.find('\x1b') == std::string::npos);
}

TEST_CASE_METHOD(RecordedMatch, "export writes SQLite, CSV and JSON Lines, and text stays text") {
    ok({"export", "a.rfr", "--out", "a.db"});
    CHECK(played["hash"] == query("SELECT hash FROM matches"));
    CHECK(played["winners"][0] == query("SELECT name FROM players WHERE won"));
    CHECK(query("SELECT victim FROM events WHERE kind = 'kill'") == "ada=1+1");
    CHECK(query("SELECT radius FROM circle") == "5");
    CHECK(query("SELECT count(*) FROM snapshots WHERE time = 20") == "2");
    CHECK(query("SELECT count(*) FROM items") == "0");
    CHECK(query("SELECT count(*) FROM vehicles") == "0");

    ok({"export", "a.rfr", "--out", "a.csv", "--table", "players"});
    CHECK_THAT(read("a.csv"), mentions("\r\n1,'=1+1,'=1+1,false,"));
    CHECK_THAT(read("a.csv"), mentions(R"(""cy"",")"));
    ok({"export", "a.rfr", "--out", "a.jsonl"});
    CHECK(read_json_lines("a.jsonl").size() == ok({"events", "a.rfr"}).json_lines().size());
    CHECK(run({"export", "a.rfr", "--out", "b.csv", "--table", "nope"}).exit == 2);
    CHECK_FALSE(has("b.csv"));
}

TEST_CASE_METHOD(RecordedMatch,
                 "a fork plays on under its changes, and verifies without its parent") {
    CHECK(ok({"fork", "a.rfr", "--tick", "400", "--out", "b.rfr", "--json"}).json()["hash"] ==
          played["hash"]);
    // 300 of its health are left after 20 s.
    const Json harsher = ok({"fork", "a.rfr", "--tick", "400", "--set", "circles.phases.0.dps=30",
                             "--out", "b.rfr", "--json"})
                             .json();
    CHECK(harsher["duration"].get<double>() == near(30, 0.1));
    CHECK(run({"diff", "a.rfr", "b.rfr", "--json"}).json()["tick"] == 401);
    CHECK(run({"fork", "a.rfr", "--tick", "4", "--set", "tick_rate=5", "--out", "c.rfr"}).exit ==
          2);
    CHECK_FALSE(has("c.rfr.partial"));
    std::filesystem::remove(*this / "a.rfr");
    ok({"verify", "b.rfr", "--bots"});
}

TEST_CASE_METHOD(RecordedMatch,
                 "a writer that runs out of room or is killed spares the earlier file") {
    const std::string earlier = read("a.rfr");
    const std::string endless =
        "ringfall run s.json --set circles=null --set time_limit=86400 --set tick_rate=240 "
        "--out a.rfr";
    SECTION("out of room") {
        const testing::Finished finished = shell("ulimit -f 64; " + endless);
        CHECK(finished.exit == 2);
        CHECK_THAT(finished.err, mentions("a.rfr.partial"));
    }
    SECTION("killed") {
        shell(endless +
              " & while kill -0 $! && ! find . -name '*.partial' -size +64 | grep .; "
              "do :; done; kill -9 $!; wait");
    }
    CHECK((read("a.rfr") == earlier));
    CHECK(run({"verify", "a.rfr.partial", "--json"}).json()["replays"][0]["reason"] ==
          "incomplete");
    const Json ticks = ok({"repair", "a.rfr.partial", "--out", "b.rfr", "--json"}).json()["ticks"];
    CHECK(ticks >= 1800);
    CHECK(ok({"verify", "b.rfr", "--json"}).json()["replays"][0]["ticks"] == ticks);
}

TEST_CASE_METHOD(RecordedMatch, "golden check notices an edited scenario, which verify cannot") {
    write("m.json", R"({"matches": [{"scenario": "s.json", "seeds": [1, "2"]}]})");
    CHECK(run({"golden", "check", "m.json"}).exit == 1);
    ok({"golden", "update", "m.json"});
    ok({"golden", "check", "m.json"});

    Json scenario = Json::parse(read("s.json"));
    scenario["circles"]["phases"][0]["dps"] = 11;
    write("s.json", scenario.dump());
    ok({"verify", "s-1.rfr", "s-2.rfr"});
    const testing::Finished finished = run({"golden", "check", "m.json", "--out", "fresh"});
    CHECK(finished.exit == 1);
    CHECK_THAT(finished.out, mentions("scenario.circles.phases.0.dps: 10 in A, 11 in B"));
    CHECK(run({"diff", "s-2.rfr", "fresh/s-2.rfr"}).exit == 1);
    ok({"golden", "update", "m.json"});
    ok({"golden", "check", "m.json"});

    write("m.json", R"({"matches": []})");
    CHECK(run({"golden", "check", "m.json"}).exit == 2);
}

// When play changes on purpose: ringfall golden update replays/golden/manifest.json
TEST_CASE("the golden replays are what this build plays") {
    const testing::Cli cli;
    cli.ok({"golden", "check", testing::source_path("replays/golden/manifest.json")});
    cli.ok({"verify", testing::source_path("replays/golden")});
}
