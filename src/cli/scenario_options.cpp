#include "cli/scenario_options.hpp"

#include "cli/output.hpp"
#include "scenario/overrides.hpp"

namespace ringfall::cli {

void ScenarioOptions::declare(Arguments& arguments) {
    arguments.required("SCENARIO", name, "A scenario file, or the name of a shipped one");
    arguments.option("--set", overrides, "PATH=VALUE overrides a scenario key; repeatable");
    arguments.flag("--json", json, "Print one JSON document");
}

GamePtr ScenarioOptions::load() const {
    Document document = load_document(name);
    std::vector<std::string> changes;
    changes.reserve(overrides.size());
    for (const std::string& assignment : overrides)
        changes.push_back(apply_override(document, assignment));
    GamePtr game = build_game(document);
    if (!json) {
        for (const std::string& change : changes) print_line(change);
    }
    return game;
}

}  // namespace ringfall::cli
