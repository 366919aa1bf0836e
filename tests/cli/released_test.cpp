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

// Names each value of `then` that `now` lacks, or holds otherwise.
void find_losses(const Json& then, const Json& now, const std::string& path, std::string& losses) {
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, value] : then.items()) {
            if (!now.contains(key)) losses += path + "." + key + " is gone\n";
            if (now.contains(key)) find_losses(value, now[key], path + "." + key, losses);
        }
    } else if (then.is_array() && now.is_array() && then.size() == now.size()) {
        for (std::size_t i = 0; i < then.size(); ++i)
            find_losses(then[i], now[i], path + "." + std::to_string(i), losses);
    } else if (then.is_number_float() && now.is_number()) {
        // Statistics are in floating point, whose last bits may differ between machines.
        if (now.get<double>() != Approx(then.get<double>()).epsilon(1e-9))
            losses += path + " was " + then.dump() + ", and is " + now.dump() + "\n";
    } else if (then != now) {
        losses += path + " was " + then.dump() + ", and is " + now.dump() + "\n";
    }
}

std::string losses_since(const std::string& file, const Json& now) {
    std::string losses;
    find_losses(Json::parse(testing::read_all(file)), now, "", losses);
    return losses;
}

}  // namespace

TEST_CASE("released scenarios open whole") {
    const testing::Cli cli;
    for (const std::string& file : released_files(".json")) {
        CAPTURE(file);
        Json resolved = cli.ok({"check", file, "--json"}).json();
        if (Json& map = resolved["map"]; map.contains("file"))
            map["file"] = std::filesystem::path(map["file"].get<std::string>()).filename().string();
        CHECK(losses_since(file, resolved) == "");
    }
}

TEST_CASE("released replays open whole and verify, and leave out no mode") {
    const testing::Cli cli;
    std::set<std::string> modes;
    for (const std::string& file : released_files(".rfr")) {
        CAPTURE(file);
        const Json summary = cli.ok({"inspect", file, "--json"}).json();
        CHECK(losses_since(file + ".printed", summary) == "");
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
        CHECK(losses_since(file + ".printed", cli.ok({"report", "copy.db", "--json"}).json()) ==
              "");
        CHECK((cli.read("copy.db") == bytes));
    }
}
