#include <set>

#include "cli/harness.hpp"

// Files that releases wrote. Beside each replay and store, FILE.printed is what that release
// printed of it. A later one may print more, but nothing else.

namespace {

using ringfall::Json;

std::vector<std::string> released_files(std::string_view extension) {
    std::vector<std::string> files;
    const auto folder = testing::source_path("replays/released");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) files.push_back(entry.path().string());
    }
    REQUIRE_FALSE(files.empty());
    return files;
}

// Every value of `then` must be in `now`, and no list may have another length.
void check_kept(const Json& then, const Json& now, const Json::json_pointer& path) {
    CAPTURE(path.to_string());
    if (then.is_object()) {
        for (const auto& [key, value] : then.items()) {
            CAPTURE(key);
            REQUIRE(now.contains(key));
            // Release 1.0 gave a share the interval of any mean, which had no width at 0% or 100%.
            const bool is_share = then.contains("rate") || path.to_string().ends_with("_rate");
            if (is_share && (key == "low" || key == "high")) {
                CHECK(now[key].is_null() == value.is_null());
                CHECK((now["low"].is_null() || now["low"] < now["high"]));
                continue;
            }
            check_kept(value, now[key], path / key);
        }
    } else if (then.is_array()) {
        REQUIRE(now.size() == then.size());
        for (std::size_t i = 0; i < then.size(); ++i) check_kept(then[i], now[i], path / i);
    } else if (then.is_number_float()) {
        // Statistics are in floating point, whose last bits may differ between machines.
        CHECK(now.get<double>() == Approx(then.get<double>()).epsilon(1e-9));
    } else {
        CHECK(now.dump() == then.dump());
    }
}

void check_kept(const std::string& file, const Json& now) {
    check_kept(Json::parse(testing::read_all(file)), now, Json::json_pointer());
}

}  // namespace

TEST_CASE("released scenarios open whole") {
    const testing::Cli cli;
    for (const std::string& file : released_files(".json")) {
        CAPTURE(file);
        Json resolved = cli.ok({"check", file, "--json"}).json();
        if (Json& map = resolved["map"]; map.contains("file"))
            map["file"] = std::filesystem::path(map["file"].get<std::string>()).filename().string();
        check_kept(file, resolved);
    }
}

TEST_CASE("released replays open whole and verify, and leave out no mode") {
    const testing::Cli cli;
    std::set<std::string> modes;
    for (const std::string& file : released_files(".rfr")) {
        CAPTURE(file);
        const Json summary = cli.ok({"inspect", file, "--json"}).json();
        check_kept(file + ".printed", summary);
        const Json verdict = cli.ok({"verify", file, "--json"}).json();
        CHECK(verdict["replays"][0]["ticks"] == summary["ticks"]);
        modes.insert(summary["mode"]);
    }
    const Json shipped = cli.ok({"scenarios", "--json"}).json();
    for (const Json& scenario : shipped["scenarios"]) CHECK(modes.contains(scenario["mode"]));
}

TEST_CASE("released stores open whole, and are left as they were") {
    const testing::Cli cli;
    for (const std::string& file : released_files(".db")) {
        CAPTURE(file);
        const std::string bytes = testing::read_all(file);
        cli.write("copy.db", bytes);
        check_kept(file + ".printed", cli.ok({"report", "copy.db", "--json"}).json());
        CHECK((cli.read("copy.db") == bytes));
    }
}

TEST_CASE("released replays of other games' logs open whole") {
    const testing::Cli cli;
    for (const std::string& file : released_files(".converted")) {
        CAPTURE(file);
        check_kept(file + ".printed", cli.ok({"inspect", file, "--json"}).json());
        cli.ok({"view", file, "--out", "log.html"});
    }
}

TEST_CASE("a released policy still plays, and is the one that its replay names") {
    const testing::Cli cli;
    const auto folder = testing::source_path("replays/released/1.1");
    cli.write("tank.json", testing::read_all(folder / "tank.policy"));
    cli.ok({"run", "tanks", "--set", R"(agents.0.bot={"name": "policy", "file": "tank.json"})",
            "--set", "time_limit=2", "--out", "now.rfr"});
    const auto hash_in = [&](const std::string& replay) {
        return cli.ok({"check", replay, "--json"}).json().at("agents").at(0).at("bot").at("hash");
    };
    CHECK(hash_in("now.rfr") == hash_in((folder / "tanks-policy.rfr").string()));
}
