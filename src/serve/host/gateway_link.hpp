#pragma once

#include "serve/lobby/plan.hpp"
#include "serve/security/crypto.hpp"
#include "serve/sockets/websocket.hpp"

namespace ringfall::serve {

// A server's connection to its gateway. It keeps trying, so either may start first.
class GatewayLink {
public:
    struct Listeners {
        std::function<ServerStatus()> status;
        std::function<void(const MatchPlan&)> open;
        std::function<void(const std::string&)> log;
    };

    GatewayLink(EventLoop& loop, Url gateway, const SecretKey& key, Offering offering,
                Listeners listeners);

    // Once a second, and when a room has opened or closed.
    void report();

    bool is_joined() const { return joined_; }

private:
    void connect();
    void receive(const Json& message);
    void complain(const std::string& trouble);

    EventLoop& loop_;
    Url gateway_;
    SecretKey key_;
    Offering offering_;
    Listeners listeners_;
    std::shared_ptr<WebSocket> socket_;
    bool joined_ = false;
    std::string last_trouble_;
};

}  // namespace ringfall::serve
