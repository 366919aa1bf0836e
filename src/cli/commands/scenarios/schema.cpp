#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "play/json_schema.hpp"

namespace ringfall::cli {
namespace {

struct SchemaAction : Action {
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.flag("--json", json, "Has no effect, since the schema is always JSON");
    }

    Exit run() override {
        print_json(scenario_schema());
        return Exit::success;
    }
};

}  // namespace

Subcommand schema_command() {
    return {"schema", "Print the JSON Schema of scenarios, for an editor to complete from",
            "ringfall schema > ringfall.schema.json", std::make_shared<SchemaAction>()};
}

}  // namespace ringfall::cli
