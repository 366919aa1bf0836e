#include "serve/host/gateway.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/serve/process_options.hpp"

namespace ringfall::cli {
namespace {

struct GatewayAction : Action {
    ProcessOptions process;
    bool json = false;

    void declare(Arguments& arguments) override {
        process.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        if (!process.has_key())
            fail("a gateway needs --key, a file with the secret that its servers have too");
        serve::run_gateway(process.config("Play at", json));
        return Exit::success;
    }
};

}  // namespace

Subcommand gateway_command() {
    return {"gateway", "Run one lobby for any number of servers",
            "ringfall gateway --key fleet.key --port 7000", std::make_shared<GatewayAction>()};
}

}  // namespace ringfall::cli
