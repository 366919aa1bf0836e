#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/json_text.hpp"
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
        if (json) print_json({{"scenarios", list}});
        return Exit::success;
    }
};

}  // namespace

Subcommand scenarios_command() {
    return {"scenarios", "List the shipped scenarios", "ringfall scenarios",
            std::make_shared<ScenariosAction>()};
}

}  // namespace ringfall::cli
