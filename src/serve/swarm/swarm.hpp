#pragma once

#include <map>

#include "io/json.hpp"
#include "net/metrics.hpp"
#include "netsim/link.hpp"
#include "serve/sockets/url.hpp"

namespace ringfall::serve {

struct SwarmConfig {
    Url lobby;
    int clients = 1;
    net::Micros duration = 0;  // from when the first client is in a match
    bool udp = true;
    std::optional<std::string> queue;
    std::optional<net::LinkConditions> relay;  // for each UDP client, each way
};

struct SwarmFigures {
    int clients = 0;
    int joined = 0;  // who have had a whole picture of a match
    std::int64_t seats = 0;
    std::int64_t results = 0;
    net::Micros time = 0;
    std::int64_t worst_second = 0;      // bytes received
    std::map<std::string, int> faults;  // how often each
    net::NetMetrics metrics;
};

// Real clients, played by the scenario's bots, on one thread. It ends early on a signal, when the
// lobby has turned all away, and when none is in a match after two minutes.
SwarmFigures run_swarm(const SwarmConfig& config);

Json json_of(const SwarmFigures& figures);

}  // namespace ringfall::serve
