#include <cmath>
#include <set>
#include <thread>

#include "cli/harness.hpp"
#include "modes/modes.hpp"

using namespace ringfall;
using namespace testing;

namespace {

// A bot in sh that keeps what it is sent, and answers every observation alike.
std::string parrot(const Cli& cli, const std::string& answer) {
    cli.write("answer", answer);
    cli.write("parrot.sh", R"(while IFS= read -r line; do
        printf '%s\n' "$line" >> heard
        case $line in '{"type":"observation"'*) cat answer; echo ;; *) echo '{}' ;; esac
    done)");
    return "sh parrot.sh";
}

std::vector<Json> heard(const Cli& cli) {
    return cli.read_json_lines("heard");
}

constexpr std::string_view walk_east =
    R"({"commands": [{"kind": "head", "direction": 0, "gait": "run"}], "sleep": 0.5})";

// A wall hides bob from ada; cy stands in the open, and dee out of sight's range.
void write_yard(const Cli& cli) {
    cli.write("yard.json", R"({"time_limit": 2, "perception": {"sight": 50},
        "map": {"rows": ["..........", "##........", ".........."], "cell_size": 10},
        "agents": [{"name": "ada", "position": [5, 5], "speed": 4, "bot": "idle"},
                   {"name": "bob", "position": [5, 25], "bot": "idle", "team": "blue"},
                   {"name": "cy", "position": [35, 5], "bot": "idle", "team": "blue"},
                   {"name": "dee", "position": [95, 5], "bot": "random"}]})");
}

// An orphan may stay a zombie, where nothing reaps it.
bool ends_soon(const Cli& cli, const std::string& pid_file) {
    REQUIRE(std::filesystem::exists("/proc/self/status"));
    const std::string process = "/proc/" + std::to_string(std::stoi(cli.read(pid_file)));
    for (int tries = 0; tries < 1000; ++tries) {
        if (cli.shell("grep -q '^State:.[^Z]' " + process + "/status").exit != 0) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace

TEST_CASE("a program drives an agent, sees only what it may, and is not needed to verify") {
    const Cli cli;
    write_yard(cli);
    const std::string bot = "ada=" + parrot(cli, std::string(walk_east));
    const Json result =
        cli.ok({"run", "yard.json", "--bot", bot, "--out", "m.rfr", "--json"}).json();
    CHECK(result["agents"][0]["position"] == Json{5 + 4 * 2, 5});

    const std::vector<Json> lines = heard(cli);
    REQUIRE(lines.size() == 2 + 4 + 1);
    CHECK(lines[0]["agents"] == Json{"ada"});
    CHECK(lines[0]["map"]["rows"][1] == "##........");
    CHECK_FALSE(lines[0]["scenario"].contains("seed"));
    CHECK(lines[1]["type"] == "start");
    REQUIRE(lines[2]["enemies"].size() == 1);
    CHECK(lines[2]["enemies"][0]["id"] == "cy");
    CHECK(lines[3]["tick"] == 10);
    CHECK(lines[3]["self"]["position"] == Json{7, 5});
    CHECK(lines[6]["outcome"] == "timeout");

    std::filesystem::remove(cli / "heard");
    cli.ok({"verify", "m.rfr"});
    cli.ok({"verify", "m.rfr", "--bots"});
    CHECK(cli.run({"run", "m.rfr"}).err.find("--bot ada=COMMAND") != std::string::npos);
    CHECK(cli.run({"fork", "m.rfr", "--tick", "5"}).exit == 2);
    CHECK_FALSE(cli.has("heard"));
    CHECK(cli.ok({"run", "m.rfr", "--bot", bot, "--json"}).json()["hash"] == result["hash"]);
}

TEST_CASE("a program can take an agent over in a fork, and hand it back") {
    const Cli cli;
    write_yard(cli);
    cli.ok({"run", "yard.json", "--out", "a.rfr"});
    const Json taken = cli.ok({"fork", "a.rfr", "--tick", "20", "--out", "b.rfr", "--json", "--bot",
                               "ada=" + parrot(cli, std::string(walk_east))})
                           .json();
    CHECK(taken["agents"][0]["position"] == Json{5 + 4 * 1, 5});
    CHECK(taken["warnings"].empty());
    CHECK(heard(cli)[1]["tick"] == 20);
    cli.ok({"verify", "b.rfr", "--bots"});
    const Finished back =
        cli.ok({"fork", "b.rfr", "--tick", "10", "--set", "bots.external=null", "--json"});
    CHECK(back.json()["agents"][0]["position"] == Json{5, 5});
}

TEST_CASE("the name in --bot is a bot's, an agent's or a team's") {
    const Cli cli;
    write_yard(cli);
    const auto driven = [&](const std::string& name, const std::string& change = "seed=1") {
        return cli
            .ok({"check", "yard.json", "--bot", name + "=touch ran", "--set", change, "--json"})
            .json()["bots"]["external"][name];
    };
    CHECK(driven("idle") == Json{"ada", "bob", "cy"});
    CHECK(driven("dee") == Json{"dee"});
    CHECK(driven("blue") == Json::array({"bob", "cy"}));
    CHECK(driven("mine", "agents.1.bot=mine") == Json{"bob"});
    CHECK(driven("survivor", "agents.3.bot=null") == Json{"dee"});
    CHECK_FALSE(cli.has("ran"));

    const auto error = [&](const std::string& options) {
        const Finished refused = cli.shell("ringfall run yard.json " + options);
        CHECK(refused.exit == 2);
        return refused.err;
    };
    CHECK(error("--bot eve=cat").find("no bot, agent or team named \"eve\"") != std::string::npos);
    CHECK(error("--bot blue=cat --bot bob=cat").find("whom \"blue\" drives") != std::string::npos);
    CHECK(error("--bot ada").find("NAME=COMMAND") != std::string::npos);
    CHECK(error("--set 'agents.0.bot=touch ran'").find("--bot NAME") != std::string::npos);
    CHECK(error(R"(--set 'bots.external={"touch ran": ["ada"]}')").find("only the command line") !=
          std::string::npos);
    CHECK_FALSE(cli.has("ran"));
}

TEST_CASE("every mode briefs a program on its own agent") {
    for (const Mode& mode : modes()) {
        const Cli cli;
        const std::string name(mode.name);
        const std::vector<std::string> words{"run",
                                             name,
                                             "--json",
                                             "--set",
                                             "time_limit=0.1",
                                             "--set",
                                             R"(map={"rows": ["...", "..."], "cell_size": 200})"};
        const Json agent = cli.ok(words).json()["agents"][0];
        std::vector<std::string> with_bot = words;
        with_bot.push_back("--bot=" + agent["name"].get<std::string>() + "=" + parrot(cli, "{}"));
        cli.ok(with_bot);
        const Json seen = heard(cli).at(2);
        CHECK(seen["agent"] == agent["name"]);
        CHECK(seen["self"]["id"] == agent["name"]);
        CHECK(seen["self"]["position"].size() == 2);
    }
}

TEST_CASE("a bot that hangs, dies or talks nonsense gets an error that says so") {
    const Cli cli;
    write_yard(cli);
    const auto check_error = [&](const std::string& command, const std::string& words,
                                 const std::string& timeout = "60") {
        const Finished run =
            cli.run({"run", "yard.json", "--bot", "ada=" + command, "--bot-timeout", timeout});
        CAPTURE(command, run.err);
        CHECK(run.exit == 2);
        CHECK(run.err.find(words) != std::string::npos);
        CHECK(run.err.find("the bot \"ada\"") != std::string::npos);
    };
    check_error("sleep 100", "gave no answer within 0.05 s", "0.05");
    check_error("exit 3", "exited with code 3");
    check_error("./no-such-bot", "no such command");
    check_error("read a; echo {}; read a; kill -s KILL $$", "killed by signal 9");
    check_error("yes | tr -d '\\n'", "more than 64 KiB");
    check_error("read a; echo ready", "wrote 'ready'");
    check_error("read a; printf '{}\\n{}\\n'", "one line");

    const auto check_answer = [&](const std::string& answer, const std::string& words) {
        check_error(parrot(cli, answer), words);
    };
    check_answer("{oops", "at tick 0, for ada");
    check_answer(R"({"command": []})", "allowed: commands, sleep");
    check_answer(R"({"sleep": -1})", "0 or more seconds");
    const auto check_command = [&](const std::string& command, const std::string& words) {
        check_answer(R"({"commands": [)" + command + "]}", words);
    };
    check_command(R"({"kind": "fly"})", "allowed: move, head");
    check_command(R"({"kind": "move", "target": [1, 2]})", "move: found no \"gait\"");
    check_command(R"({"kind": "move", "target": [1], "gait": "run"})", "a list of 2 numbers");
    check_command(R"({"kind": "move", "target": [1, 1e9], "gait": "run"})", "-200000 to 200000");
    check_command(R"({"kind": "halt", "gait": "hop"})", "allowed: run, sprint, crouch");
    check_command(R"({"kind": "take", "item": 1.5})", "a whole number");
    check_command(R"({"kind": "jump", "agent": "bob"})", "unknown key \"agent\"");
}

TEST_CASE("a program is told of its agents' hits, kills and deaths, and of nobody else's") {
    const Cli cli;
    // Each bullet takes 60 of bob's 100, and then of cy's.
    const std::string fire_east =
        R"({"commands": [{"kind": "drive", "move": "right"}, {"kind": "fire"}]})";
    cli.write("duel.json", R"({"mode": "tanks", "time_limit": 10, "map": {"size": [400, 100]},
        "gun": {"damage": 60, "reload": 0.5},
        "agents": [{"name": "ada", "position": [50, 50], "speed": 0, "bot": "idle"},
                   {"name": "bob", "position": [150, 50], "bot": "idle"},
                   {"name": "cy", "position": [250, 50], "bot": "idle"}]})");
    cli.write("bob.sh",
              R"(while IFS= read -r line; do printf '%s\n' "$line" >> bob; echo '{}'; done)");
    cli.ok({"run", "duel.json", "--bot", "ada=" + parrot(cli, fire_east), "--bot", "bob=sh bob.sh",
            "--out", "m.rfr"});
    const auto events_in = [&](const std::string& file) {
        Json events = Json::array();
        for (const Json& line : cli.read_json_lines(file)) {
            // A program of release 1.0 meets no type that is new to it.
            CHECK(std::set<Json>{"hello", "start", "observation", "end"}.contains(line["type"]));
            for (const Json& event : line.value("events", Json::array())) events.push_back(event);
        }
        return events;
    };
    const Json hits = cli.ok({"events", "m.rfr", "--kind", "hit", "--json"}).json();
    REQUIRE(hits.size() == 4);
    const auto event = [&](const char* kind, int hit, const char* agent, const Json& fields) {
        Json json{{"kind", kind}, {"tick", hits[hit]["tick"]}, {"agent", agent}};
        json.update(fields);
        return json;
    };
    CHECK(events_in("heard") ==
          Json{event("hit", 0, "ada", {{"victim", "bob"}, {"damage", 60}}),
               event("hit", 1, "ada", {{"victim", "bob"}, {"damage", 60}}),
               event("kill", 1, "ada", {{"victim", "bob"}, {"cause", "gun"}}),
               event("hit", 2, "ada", {{"victim", "cy"}, {"damage", 60}}),
               event("hit", 3, "ada", {{"victim", "cy"}, {"damage", 60}}),
               event("kill", 3, "ada", {{"victim", "cy"}, {"cause", "gun"}})});
    CHECK(events_in("bob") ==
          Json{event("hurt", 0, "bob", {{"damage", 60}, {"health", 40}}),
               event("hurt", 1, "bob", {{"damage", 60}, {"health", 0}}),
               event("death", 1, "bob", {{"killer", "ada"}, {"cause", "gun"}})});
}

TEST_CASE("a marker is null until it is set") {
    const Cli cli;
    write_yard(cli);
    cli.ok({"run", "yard.json", "--out", "m.rfr", "--bot",
            "bob=" + parrot(cli, R"({"commands": [{"kind": "mark", "point": [3, 4]}]})")});
    const std::vector<Json> lines = heard(cli);
    CHECK(lines[2]["self"].at("marker").is_null());
    CHECK(lines[3]["self"]["marker"] == Json{3, 4});
    CHECK(lines[3]["mates"][0].at("marker").is_null());
    const Json state = cli.ok({"inspect", "m.rfr", "--tick", "1", "--json"}).json()["state"];
    CHECK(state["agents"][0].at("marker").is_null());
    CHECK(state["agents"][1]["marker"] == Json{3, 4});
}

TEST_CASE("a program that follows the route that it asked for gets round a wall") {
    const Cli cli;
    write_yard(cli);
    cli.write("walker.py", R"(import json, sys
for line in sys.stdin:
    seen, answer = json.loads(line), {}
    if seen["type"] == "observation":
        if seen["tick"] == 0:
            answer, points = {"route": json.loads(sys.argv[1])}, []
        elif "route" in seen:
            json.dump(seen["route"], open("route.json", "w"))
            points = seen["route"]["points"]
        if points and not seen["self"]["moving"]:
            answer = {"commands": [{"kind": "move", "target": points.pop(0), "gait": "run"}]}
    print(json.dumps(answer), flush=True)
)");
    const auto walk_to = [&](const std::string& goal) {
        return cli
            .ok({"run", "yard.json", "--set", "time_limit=20", "--json", "--bot",
                 "ada=python3 walker.py " + goal})
            .json()["agents"][0]["position"];
    };
    const auto route = [&] { return Json::parse(cli.read("route.json")); };
    CHECK(walk_to("[2,28]") == Json{2, 28});
    // No way is shorter than that which touches both corners, and the grid's goes through centres.
    const double round_the_corners = std::hypot(15, 5) + 10 + std::hypot(18, 8);
    CHECK(route()["length"] > round_the_corners);
    CHECK(route()["length"] < 20 + 20 + 20 + std::hypot(3, 3) + 0.01);

    for (const std::string nowhere : {"[5,15]", "[500,5]"}) {
        CHECK(walk_to(nowhere) == Json{5, 5});
        CHECK(route() ==
              Json{{"goal", Json::parse(nowhere)}, {"points", nullptr}, {"length", nullptr}});
    }
}

TEST_CASE("a program that asks for batches gets a line a tick, and plays the same match") {
    const Cli cli;
    write_yard(cli);
    cli.write("both.py", R"(import json, sys
def think(seen):
    order = {"kind": "head", "direction": 7 * seen["tick"] + len(seen["agent"]), "gait": "run"}
    return {"commands": [order], "sleep": 0.5}
for line in sys.stdin:
    seen, answer = json.loads(line), {}
    if seen["type"] == "hello":
        answer = {"batch": sys.argv[1] == "batch"}
    elif seen["type"] == "observation":
        answer = think(seen)
    elif seen["type"] == "batch":
        answer = {"agents": {each["agent"]: think(each) for each in reversed(seen["observations"])}}
    print(json.dumps(answer), flush=True)
)");
    const auto play = [&](const std::string& way) {
        return cli
            .ok({"run", "yard.json", "--json", "--bot", "idle=tee heard | python3 both.py " + way})
            .json()["hash"];
    };
    const Json hash = play("single");
    Json singles = Json::array();
    for (Json line : heard(cli)) {
        if (line["type"] == "observation" && line.erase("events") == 1) singles.push_back(line);
    }
    CHECK(play("batch") == hash);
    Json batched = Json::array();
    int last_tick = -1;
    for (const Json& line : heard(cli)) {
        if (line["type"] != "batch") continue;
        CHECK(line["tick"] > std::exchange(last_tick, line["tick"].get<int>()));
        for (const Json& observation : line["observations"]) batched.push_back(observation);
    }
    CHECK(heard(cli)[2]["observations"].size() == 3);
    CHECK(batched == singles);

    const auto error = [&](const std::string& answer) {
        cli.write("answers", "{\"batch\": true}\n{}\n" + answer + "\n");
        return cli
            .run({"run", "yard.json", "--bot",
                  "blue=while read -r line && read -r answer <&3; do echo $answer; done 3<answers"})
            .err;
    };
    CHECK(error(R"({"agents": {"ada": {}}})").find("found \"ada\"") != std::string::npos);
    CHECK(error(R"({"commands": []})").find("allowed: agents") != std::string::npos);
    CHECK(error(R"({"agents": {"cy": {"route": 3}}})").find("cy: route") != std::string::npos);
}

TEST_CASE("what a bot started ends with Ringfall, however that ends") {
    const Cli cli;
    write_yard(cli);
    cli.shell("ringfall run yard.json --bot 'ada=sleep 100 & echo $! > a; echo no; wait'");
    CHECK(ends_soon(cli, "a"));
    cli.shell(
        "ringfall run yard.json --bot 'ada=sleep 100 & echo $! > b; kill -s KILL $PPID; wait'");
    CHECK(ends_soon(cli, "b"));
}

TEST_CASE("the example bot arms itself and kills, alike in any number of jobs") {
    const Cli cli;
    cli.write("range.json",
              R"({"extends": "base", "flight": null, "vehicles": null, "time_limit": 60,
        "map": {"size": [60, 60]}, "loot": {"items": [{"item": "akm", "position": [12, 10]},
                                                  {"item": "7.62mm", "count": 60, "position": [12, 12]}]},
        "agents": [{"position": [10, 10], "bot": "mine"}, {"position": [40, 40], "bot": "idle"}]})");
    const std::string bot = "mine=python3 '" + source_path("tools/example_bot.py").string() + "'";
    const auto batch = [&](const std::string& jobs) {
        return cli
            .ok({"batch", "range.json", "--bot", bot, "--seeds", "1..4", "--jobs", jobs, "--json"})
            .json();
    };
    const Json report = batch("1");
    CHECK(report["death_causes"]["gun"] == 1);
    CHECK(report["outcomes"]["win"] == 4);
    CHECK(batch("2")["digest"] == report["digest"]);
}
