#include <sqlite3.h>

#include "cli/harness.hpp"

namespace {

struct StoreFolder : testing::Cli {
    StoreFolder() {
        write("s.json", R"({"map": {"size": [50, 50]}, "time_limit": 1,
            "agents": [{"name": "ada", "bot": "idle"}, {"name": "bob", "bot": "idle"}]})");
        write("my bot.sh", "while read -r line; do echo \"$line\" >> heard; echo {}; done\n");
    }

    testing::Finished batch(const std::string& options) const {
        return shell("ringfall batch s.json " + options);
    }

    void execute(const std::string& store, const char* sql) const {
        sqlite3* database = nullptr;
        REQUIRE(sqlite3_open((*this / store).c_str(), &database) == SQLITE_OK);
        CHECK(sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK);
        sqlite3_close(database);
    }
};

}  // namespace

TEST_CASE("a store knows its bot's program by its contents, and names what changed") {
    const StoreFolder cli;
    const std::string bot = R"(--bot 'ada=sh "my bot.sh" 2>>errors' )";
    REQUIRE(cli.batch(bot + "--seeds 1..2 --out a.db").exit == 0);
    cli.shell("cp 'my bot.sh' same.sh; echo more >>errors");
    CHECK(cli.batch("--bot 'ada=sh ./same.sh 2>>errors' --seeds 1..3 --out a.db").exit == 0);
    CHECK_THAT(cli.batch("--bot 'ada=sh same.sh fast' --out a.db").err,
               mentions("`sh same.sh fast` here"));

    // This edit changes no match of the store, so playing one again cannot find it.
    cli.shell("echo '# edited' >>'my bot.sh'");
    const testing::Finished edited = cli.batch(bot + "--seeds 1..2 --out a.db");
    CHECK(edited.exit == 2);
    CHECK_THAT(edited.err, mentions("the bot \"ada\"") && mentions("my bot.sh\" have changed"));
    REQUIRE(cli.batch(bot + "--seeds 5 --out b.db").exit == 0);
    CHECK_THAT(cli.run({"report", "a.db", "b.db"}).err, mentions("another program"));

    cli.execute("a.db", "DROP TABLE programs");  // as release 1.0 made it
    const testing::Finished old = cli.batch(bot + "--seeds 1..4 --out a.db");
    CHECK(old.exit == 0);
    CHECK(old.err.starts_with("warning: a.db does not record"));
    cli.execute("a.db", "UPDATE matches SET hash = '0'");
    CHECK_THAT(cli.batch(bot + "--out a.db").err, mentions("the program of the bot \"ada\""));
}

TEST_CASE("an external bot is sent its parameters, and replays and stores keep them") {
    const StoreFolder cli;
    const auto given = [](int nerve) {
        return fmt::format(
            R"(--bot 'mine=sh "my bot.sh"' --set 'agents.0.bot={{"name": "mine", "nerve": {}}}' )",
            nerve);
    };
    const auto sent = [&](const std::string& command) {
        REQUIRE(cli.shell("rm -f heard; ringfall " + command).exit == 0);
        return cli.read_json_lines("heard").at(0)["parameters"].dump();
    };
    CHECK(sent("run s.json --out m.rfr " + given(2)) == R"({"ada":{"nerve":2}})");
    CHECK(sent(R"(run m.rfr --bot 'mine=sh "my bot.sh"')") == R"({"ada":{"nerve":2}})");
    CHECK(sent(R"(run s.json --bot 'ada=sh "my bot.sh"')") == "{}");
    cli.ok({"verify", "m.rfr", "--bots"});
    REQUIRE(cli.batch(given(2) + "--seeds 1 --out a.db").exit == 0);
    CHECK_THAT(cli.batch(given(3) + "--seeds 1 --out a.db").err, mentions("nerve"));
}

TEST_CASE("a store that a killed writer left is read whole from a read-only folder") {
    const StoreFolder cli;
    const std::optional<std::string> user = cli.unprivileged();
    if (!user) return;
    REQUIRE(cli.batch("--seeds 1..3 --out a.db").exit == 0);
    // The files as a killed writer leaves them: the last change is in the log alone.
    sqlite3* writer = nullptr;
    REQUIRE(sqlite3_open((cli / "a.db").c_str(), &writer) == SQLITE_OK);
    REQUIRE(sqlite3_exec(writer, "PRAGMA journal_mode = WAL; DELETE FROM matches WHERE seed = '3'",
                         nullptr, nullptr, nullptr) == SQLITE_OK);
    cli.shell("mkdir all log bare tmp; cp a.db* all; cp a.db a.db-wal log");
    sqlite3_close(writer);
    cli.shell("cp a.db bare");

    // And as a shard's writer leaves them: half of a change is in the store, for its journal to
    // undo.
    REQUIRE(sqlite3_open((cli / "a.db").c_str(), &writer) == SQLITE_OK);
    REQUIRE(sqlite3_exec(writer, "PRAGMA journal_mode = DELETE; BEGIN; DELETE FROM matches",
                         nullptr, nullptr, nullptr) == SQLITE_OK);
    REQUIRE(sqlite3_db_cacheflush(writer) == SQLITE_OK);
    cli.shell("mkdir journal; cp a.db a.db-journal journal; chmod -R a-w all log bare journal");
    sqlite3_close(writer);
    for (const std::string folder : {"all", "log", "bare", "journal"}) {
        const testing::Finished report =
            cli.shell(fmt::format("TMPDIR=tmp {}ringfall report {}/a.db --json", *user, folder));
        CAPTURE(folder, report.err);
        REQUIRE(report.exit == 0);
        CHECK(report.json()["matches"] == 2);
    }
    CHECK(std::filesystem::is_empty(cli / "tmp"));
    cli.shell("chmod -R u+w .");
}

TEST_CASE("a shard never has a write-ahead log, which machines cannot share") {
    const StoreFolder cli;
    cli.write("spy.sh", "ls >>seen; while read -r line; do ls >>seen; echo {}; done");
    REQUIRE(cli.batch("--bot 'ada=sh spy.sh' --seeds 1..4 --jobs 1 --shard 0/2 --out a.db").exit ==
            0);
    CHECK_THAT(cli.read("seen"), mentions("a.db\n") && !mentions("a.db-wal"));
}

TEST_CASE("an empty shard says so, and meets no expectation") {
    const StoreFolder cli;
    const testing::Finished plain = cli.batch("--seeds 1..2 --shard 5/8 --out a.db");
    CHECK(plain.exit == 0);
    CHECK(plain.err.starts_with("warning: the shard 5/8 holds none of the seeds 1..2"));
    CHECK(cli.batch("--seeds 1..2 --shard 5/8 --expect 'missing == 0'").exit == 1);
    CHECK(cli.run({"report", "a.db", "--expect", "repeated == 0"}).exit == 1);
    CHECK(cli.run({"report", "a.db", "--expect", "matches == 0"}).exit == 0);
}

TEST_CASE("a Slurm task that is submitted again plays only its own shard") {
    const StoreFolder cli;
    const auto submit = [&](int task, int first, int last) {
        return cli.shell(
            fmt::format("SLURM_ARRAY_TASK_ID={} SLURM_ARRAY_TASK_MIN={} SLURM_ARRAY_TASK_MAX={} "
                        "SLURM_ARRAY_TASK_COUNT={} '{}' shards s.json --seeds 1..8 --json",
                        task, first, last, last - first + 1,
                        testing::source_path("tools/slurm-batch").string()));
    };
    CHECK(submit(0, 0, 3).json()["matches"] == 2);
    CHECK(submit(0, 0, 0).json()["matches"] == 2);
    CHECK(submit(1, 0, 1).json()["matches"] == 2);
    CHECK(submit(3, 3, 3).json()["matches"] == 2);
    CHECK_THAT(submit(0, 0, 7).err, mentions("a batch of 4 shards"));
    std::filesystem::remove(cli / "shards/.shards");  // as release 1.0 left it
    CHECK_THAT(submit(0, 0, 0).err, mentions("set SHARDS"));
}
