#pragma once

#include "serve/host/process.hpp"
#include "serve/host/rooms.hpp"

namespace ringfall::serve {

struct ServerConfig {
    ProcessConfig process;
    RoomsConfig rooms;
    std::filesystem::path folder;  // of the replays
    std::filesystem::path store;
    std::optional<Url> gateway;  // whose lobby it serves, in place of one of its own
    std::optional<std::uint16_t> agones_port;
};

// Serves matches until it is told to stop and its rooms have ended. SIGTERM lets them finish, and
// SIGINT or a second SIGTERM cuts them short. Returns false if a match could not be played or
// saved.
bool run_server(const ServedScenario& scenario, const ServerConfig& config);

}  // namespace ringfall::serve
