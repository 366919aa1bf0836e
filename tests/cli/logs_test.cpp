#include "cli/harness.hpp"

using ringfall::Json;

namespace {

struct TwoLogs : testing::Cli {
    TwoLogs() {
        const std::string start = R"({"tick":5,"table":"ship","id":7,"pos":{"x":-1,"y":2},"rng":1}
{"tick":5,"table":"players","id":"=ada\u001b","gold":12,"Gold":true}
)";
        write(
            "a.jsonl",
            start +
                R"({"tick":6,"table":"ship","id":7,"pos":{"x":0.3,"y":-0.0},"rng":18446744073709551615}
{"tick":6,"table":"players","id":"=ada\u001b","gold":12,"Gold":false}
)");
        write(
            "b.jsonl",
            start +
                R"({"tick":6,"table":"ship","id":7,"pos":{"x":0.30000000000000004,"y":NaN},"rng":18446744073709551614}
)");
    }
};

}  // namespace

TEST_CASE_METHOD(TwoLogs, "diff gives a log's values as they are") {
    const testing::Finished finished = run({"diff", "a.jsonl", "b.jsonl", "--json"});
    const Json result = finished.json();
    CHECK(finished.exit == 1);
    CHECK(result["tick"] == 6);
    CHECK(result["differences"].dump() == Json::parse(R"([
        {"table": "players", "id": "=ada\u001b", "field": "id", "a": "=ada\u001b", "a_line": 4,
         "b": null, "b_line": null},
        {"table": "ship", "id": 7, "field": "pos.x", "a": 0.3, "a_line": 3,
         "b": 0.30000000000000004, "b_line": 3, "ulps": 1},
        {"table": "ship", "id": 7, "field": "pos.y", "a": -0.0, "a_line": 3, "b": "NaN", "b_line": 3},
        {"table": "ship", "id": 7, "field": "rng", "a": 18446744073709551615, "a_line": 3,
         "b": 18446744073709551614, "b_line": 3}])")
                                              .dump());
    CHECK(result["context"][0]["fields"]["gold"] == 12);

    const std::string text = run({"diff", "a.jsonl", "b.jsonl"}).out;
    CHECK_THAT(text, mentions("ship 7 pos.x: 0.3 in A, 0.30000000000000004 in B (1 ulp apart)"));
    CHECK_THAT(text, mentions("players =ada\\x1b: only in A, at line 4"));
    CHECK(run({"diff", "a.jsonl", "b.jsonl", "a.jsonl", "--json"}).json()["odd_one_out"] ==
          "b.jsonl");
    CHECK(shell("gzip <a.jsonl | ringfall diff a.jsonl /dev/stdin").exit == 0);
    CHECK(run({"diff", "a.jsonl", "b.jsonl", "--tolerance", "-1"}).exit == 2);
    CHECK(run({"diff", "a.jsonl", "b.jsonl", "--column", "time=t"}).exit == 2);
    CHECK_THAT(run({"diff", "a.jsonl", "absent.csv"}).err, mentions("absent.csv: no such file"));
}

TEST_CASE_METHOD(TwoLogs, "diff's JSON for logs has every key of that for replays") {
    ok({"run", "pursuit", "--set", "time_limit=1", "--out", "m.rfr"});
    const Json of_replays = ok({"diff", "m.rfr", "m.rfr", "--json"}).json();
    const Json of_logs = ok({"diff", "a.jsonl", "a.jsonl", "--json"}).json();
    for (const auto& member : of_replays.items()) CHECK(of_logs.contains(member.key()));
    CHECK(shell("bash -c 'ringfall diff <(cat m.rfr) <(cat m.rfr)'").exit == 0);
    CHECK(run({"diff", "m.rfr", "a.jsonl"}).exit == 2);
    CHECK(run({"diff", "m.rfr", "m.rfr", "--ignore", "x"}).exit == 2);
}

TEST_CASE("diff warns of the fields of logs that it does not compare") {
    const testing::Cli cli;
    cli.write("a.csv", "tick,id,hp,x\n1,1,9,0\n");
    cli.write("b.csv", "tick,id,hp,pos_x\n1,1,9,5\n");
    const testing::Finished renamed = cli.ok({"diff", "a.csv", "b.csv", "--json"});
    CHECK_THAT(renamed.err,
               mentions("warning: b.csv: not compared, since another log lacks it: pos_x"));
    CHECK(renamed.json()["warnings"].size() == 2);
    CHECK_THAT(cli.ok({"diff", "a.csv", "b.csv", "--ignore", "*"}).err,
               mentions("no field is compared"));
    CHECK(cli.ok({"diff", "a.csv", "b.csv", "--ignore", "*x"}).err.empty());
}

TEST_CASE_METHOD(TwoLogs, "convert keeps ticks and values, and says what it could not keep") {
    const Json result = ok({"convert", "b.jsonl", "--out", "b.rfr", "--json"}).json();
    CHECK(result["ticks"] == 6);
    CHECK(result["rounded"].size() == 1);
    CHECK(result["rounded"][0]["field"] == "pos.x");
    CHECK(result["zeroed"][0]["field"] == "pos.y");
    CHECK(result["as_text"][0]["field"] == "rng");

    const Json state = ok({"inspect", "b.rfr", "--tick", "6", "--json"}).json()["state"];
    CHECK(state["ship"] ==
          Json::parse(R"([{"id": 7, "pos": [0.3, 0], "rng": "18446744073709551614"}])"));
    CHECK(state["drawn_agents"].empty());

    CHECK(ok({"export", "b.rfr", "--out", "b.db"}).err.empty());
    ok({"export", "b.rfr", "--out", "b.csv"});
    CHECK(read("b.csv") == "tick,time,id,gold,Gold_\r\n5,0.25,'=ada\x1b,12,true\r\n");
    CHECK(ok({"view", "b.rfr"}).err.empty());
    CHECK_THAT(run({"verify", "b.rfr"}).out, mentions("converted from a log"));

    const std::string log = read("b.jsonl");
    CHECK(run({"convert", "b.jsonl", "--out", "./b.jsonl"}).exit == 2);
    CHECK(read("b.jsonl") == log);
}

TEST_CASE("convert puts positions of any size on a map, and a late start at tick 0") {
    const testing::Cli cli;
    cli.write("far.csv",
              "frame,id,east,north\n9000000,2,-50000,0\n9000000,1,50000,20000\n9000002,1,0,0\n");
    const Json result = cli.ok({"convert", "far.csv", "--column", "tick=frame", "--column",
                                "x=east", "--column", "y=north", "--out", "far.rfr", "--json"})
                            .json();
    CHECK(result["ticks"] == 2);
    CHECK(result["tick_offset"] == 9'000'000);
    // A twentieth of the width as a margin, and then a thousandth of the size.
    const Json state = cli.ok({"inspect", "far.rfr", "--tick", "0", "--json"}).json()["state"];
    CHECK(state["entities"][1]["east"] == -50'000);
    CHECK(state["drawn_agents"][0]["position"] == Json({105, 25}));
    CHECK(state["drawn_agents"][1]["position"] == Json({5, 5}));
}
