#pragma once

#include "serve/swarm/player.hpp"
#include "serve/swarm/swarm.hpp"

namespace ringfall::serve {

// What the members of a swarm share.
class SwarmContext {
public:
    explicit SwarmContext(const SwarmConfig& its_config) : config(its_config) {}

    // Fetches a server's map once, and then tells each who asked whether it came.
    void load_map(const Url& server, std::function<void(bool)> done);

    // After the server's map has been loaded.
    std::shared_ptr<KnownMatch> match_of(const Url& server, const Json& message);

    void note_fault(const std::string& fault) { ++figures.faults[fault]; }

    const SwarmConfig& config;
    EventLoop loop;
    SwarmFigures figures;

private:
    struct ServerMap {
        std::shared_ptr<const std::string> bytes;
        LevelPtr level;
        std::vector<std::function<void(bool)>> waiting;
    };

    std::map<std::string, ServerMap> maps_;                     // by server
    std::map<std::string, std::weak_ptr<KnownMatch>> matches_;  // by id
};

}  // namespace ringfall::serve
