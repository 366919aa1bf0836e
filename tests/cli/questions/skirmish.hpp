#pragma once

#include <iterator>
#include <sstream>

#include "cli/harness.hpp"

namespace testing {

// A folder with game.json: six armed pairs on a small field, who fight at once.
struct Skirmish : Cli {
    using Json = ringfall::Json;

    Skirmish() {
        write("game.json", R"({"extends": "starter", "flight": null,
            "map": {"generate": null, "seed": null, "size": [160, 160]},
            "loot": null, "team_size": 2, "tick_rate": 10, "time_limit": 200,
            "agents": [{"count": 12}], "loadout": {"rifle": 1, "rounds": 90},
            "circles": {"delay": 0, "phases": [{"wait": 20, "shrink": 30, "radius": 30, "dps": 5},
                                               {"wait": 10, "shrink": 20, "radius": 0, "dps": 20}]}})");
    }

    // The command's words are split at spaces; `more` are not.
    Json result(const std::string& command, std::vector<std::string> more = {}) const {
        std::vector<std::string> words = words_of(command + " --json");
        words.insert(words.end(), more.begin(), more.end());
        return ok(words).json();
    }

    // What the command says as it exits with 2.
    std::string refusal(const std::string& command) const {
        const Finished finished = run(words_of(command));
        return finished.exit == 2 ? finished.err : "exit " + std::to_string(finished.exit);
    }

    // Into SEED.rfr.
    Json record(int seed) const {
        const std::string name = std::to_string(seed);
        return result("run game.json --seed " + name + " --out " + name + ".rfr");
    }

    std::vector<Json> rows_of(const std::string& file) const { return read_json_lines(file); }

    static std::vector<std::string> words_of(const std::string& command) {
        std::istringstream stream(command);
        return {std::istream_iterator<std::string>(stream), {}};
    }
};

}  // namespace testing
