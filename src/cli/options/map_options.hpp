#pragma once

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "map/level.hpp"
#include "play/map_file.hpp"

namespace ringfall::cli {

// MAP, --set and --json, for every command that needs no more of a scenario than its map.
struct MapOptions {
    std::string name;
    std::vector<std::string> overrides;
    bool json = false;

    void declare(Arguments& arguments) {
        arguments.required("MAP", name, "A map file, or a scenario");
        arguments.option("--set", overrides,
                         "PATH=VALUE overrides a key, such as map.sea_level=20");
        arguments.flag("--json", json, "Print one JSON document");
    }

    // Echoes each override, unless the output is JSON.
    std::shared_ptr<const Level> load() const {
        std::vector<std::string> changes;
        auto level = load_map(name, overrides, changes);
        if (!json) {
            for (const std::string& change : changes) print_line(change);
        }
        return level;
    }
};

}  // namespace ringfall::cli
