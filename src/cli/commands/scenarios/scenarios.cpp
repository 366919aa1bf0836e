#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/json_text.hpp"
#include "play/populations.hpp"
#include "scenario/shipped.hpp"

namespace ringfall::cli {
namespace {

struct ScenariosAction : Action {
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        Json list = Json::array();
        for (const ShippedFile& file : shipped_scenarios()) {
            const std::string description = parse_json_text(file.text).value("description", "");
            list.push_back({{"name", file.stem()},
                            {"mode", shipped_mode(file)},
                            {"description", description}});
            if (!json) say("{:<19}{}", file.stem(), description);
        }
        if (!json) write_output("\nPopulations of bots, for --population:\n");
        Json populations = Json::array();
        for (const Population& population : shipped_populations()) {
            populations.push_back({{"name", population.name},
                                   {"mode", population.mode},
                                   {"description", population.description}});
            if (!json) say("{:<19}{}", population.name, population.description);
        }
        if (json) print_json({{"scenarios", list}, {"populations", populations}});
        return Exit::success;
    }
};

}  // namespace

Subcommand scenarios_command() {
    return {"scenarios", "List the shipped scenarios and populations of bots", "ringfall scenarios",
            std::make_shared<ScenariosAction>()};
}

}  // namespace ringfall::cli
