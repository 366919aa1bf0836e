#include "serve/swarm/swarm.hpp"

#include "cli/commands/commands.hpp"
#include "cli/commands/serve/process_options.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/net_options.hpp"
#include "cli/output.hpp"
#include "engine/scenario/keys.hpp"

namespace ringfall::cli {
namespace {

struct SwarmAction : Action {
    static constexpr int most_clients = 8000;

    std::string url;
    std::optional<int> clients;
    std::optional<std::string> duration;
    std::string transport = "udp";
    std::optional<std::string> queue;
    LinkOptions relay{{.round_trip = 0, .jitter = 0}};
    ExpectOption gate;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("URL", url, "A server or a gateway, as http://HOST:PORT");
        arguments.number("--clients", clients, 1, most_clients, "How many join; 10 if absent");
        arguments.option("--duration", duration,
                         "Seconds to play, from the first match's start; 60 if absent");
        arguments.choice("--transport", transport, {"udp", "ws"}, "What carries the game");
        arguments.option("--queue", queue, "solo, duo or squad; the scenario's own if absent");
        relay.declare(arguments);
        gate.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    serve::SwarmConfig config() const {
        const Seconds time =
            decimal_option("--duration", duration, one / 10, any_time.high, "seconds")
                .value_or(seconds(60));
        serve::SwarmConfig chosen{url_option("URL", url, false), clients.value_or(10),
                                  time * (net::second / one), transport == "udp", queue};
        if (!relay.given()) return chosen;
        if (!chosen.udp) fail("--rtt, --loss and the other faults of a link need --transport udp");
        chosen.relay = relay.conditions();
        return chosen;
    }

    static void print(const Json& figures) {
        const auto count = [&](const char* key, std::string_view noun) {
            return counted(figures[key].get<std::int64_t>(), noun);
        };
        say("{} of {} joined, and played for {:.1f} s", figures["joined"].get<int>(),
            count("clients", "client"), figures["duration"].get<double>());
        say("{} taken, {} received", count("seats", "seat"), count("results", "result"));
        say("{:.2f} Mbit/s received in the worst second, and {:.2f} on average",
            figures["bandwidth_mbps"].get<double>(), figures["mean_bandwidth_mbps"].get<double>());
        say("{} in {} checked", count("desyncs", "desync"),
            count("hashes_checked", "whole picture"));
        if (const Json& returns = figures["reconnect_ms"]; returns["count"] != 0) {
            say("{} after an outage, the slowest in {:.0f} ms",
                counted(returns["count"].get<std::int64_t>(), "return"),
                returns["max"].get<double>());
        }
    }

    Exit run() override {
        const serve::SwarmConfig chosen = config();
        gate.prepare(json_of(serve::SwarmFigures{}));
        const serve::SwarmFigures figures = run_swarm(chosen);
        if (figures.joined == 0) {
            fail("no client got into a match: {}",
                 figures.faults.empty() ? "the lobby gave no seat" : figures.faults.begin()->first);
        }
        for (const auto& [fault, count] : figures.faults)
            warn(fmt::format("{} ({})", fault, counted(count, "time")));
        if (!json) print(json_of(figures));
        return gate.conclude(json_of(figures), json);
    }
};

}  // namespace

Subcommand swarm_command() {
    return {"swarm", "Join a server with many real clients, played by the bots",
            "ringfall swarm http://127.0.0.1:7777 --clients 100 --duration 60",
            std::make_shared<SwarmAction>()};
}

}  // namespace ringfall::cli
