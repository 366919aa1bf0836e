#include "cli/commands/commands.hpp"
#include "cli/commands/serve/process_options.hpp"
#include "cli/options/net_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "core/decimal.hpp"
#include "serve/host/game_server.hpp"

namespace ringfall::cli {
namespace {

// Agones sets this in each pod that has its sidecar.
std::optional<std::uint16_t> agones_port() {
    const char* const text = std::getenv("AGONES_SDK_HTTP_PORT");
    if (text == nullptr || *text == '\0') return std::nullopt;
    const std::optional<std::uint64_t> port = parse_unsigned(text);
    if (!port || *port == 0 || *port > UINT16_MAX)
        fail("AGONES_SDK_HTTP_PORT: found \"{}\"; allowed: a port from 1 to 65535", text);
    return static_cast<std::uint16_t>(*port);
}

struct ServeAction : Action {
    ScenarioOptions source;
    ProcessOptions process;
    std::optional<int> rooms;
    std::optional<std::string> out;
    std::optional<std::string> store;
    std::optional<std::string> gateway;
    std::optional<int> matches;
    std::optional<Seed> seed;
    std::optional<int> spectator_delay;
    std::optional<int> push_threads;
    bool audit = false;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.number("--rooms", rooms, 1, serve::most_rooms, "Matches at once; 1 if absent");
        arguments.option("--out", out, "The folder of the replays; `matches` if absent");
        arguments.option("--store", store,
                         "The results store; results.db in that folder if absent");
        process.declare(arguments);
        arguments.option("--gateway", gateway, "Take players from the gateway at this URL");
        arguments.number("--matches", matches, 1, INT32_MAX, "Stop after this many matches");
        arguments.seed("--seed", seed, "The first match's seed; each is random if absent");
        arguments.number(
            "--spectator-delay", spectator_delay, 0, 30,
            "Seconds by which the dead and spectators lag: 0, or 10 to 30; 10 if absent");
        arguments.number("--push-threads", push_threads, 1, 16,
                         "Threads that share one room's broadcast; 1 if absent");
        arguments.flag("--audit", audit, "Check all that is sent, and count leaks and desyncs");
    }

    serve::ServerConfig config() const {
        if (gateway && !process.has_key()) fail("--gateway needs --key, the gateway's secret");
        if (gateway && process.sets_lobby())
            warn("--countdown and --min-players have no effect here; give them to the gateway");
        serve::ServerConfig config{
            .process = process.config(gateway ? "Serving at" : "Play at", source.json),
            .rooms = {rooms.value_or(1), matches, seed},
            .folder = out.value_or("matches"),
            .agones_port = agones_port()};
        config.rooms.room = {{.spectator_delay = spectator_delay_of(spectator_delay.value_or(10))},
                             push_threads.value_or(1),
                             audit};
        config.store = store ? std::filesystem::path(*store) : config.folder / "results.db";
        if (gateway) config.gateway = url_option("--gateway", *gateway, false);
        return config;
    }

    Exit run() override {
        const serve::ServerConfig chosen = config();
        const auto scenario = serve::serve_scenario(source.load(), source.name, source.overrides);
        if (!run_server(scenario, chosen)) fail("a match could not be played or saved; see above");
        return Exit::success;
    }
};

}  // namespace

Subcommand serve_command() {
    return {"serve", "Run a server where people play among the bots, in a browser",
            "ringfall serve royale --listen 0.0.0.0 --rooms 2 --out playtest",
            std::make_shared<ServeAction>()};
}

}  // namespace ringfall::cli
