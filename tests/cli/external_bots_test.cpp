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
    return Finished{0, cli.read("heard")}.json_lines();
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
