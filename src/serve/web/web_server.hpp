#pragma once

#include "serve/protocol.hpp"
#include "serve/security/admission.hpp"

namespace ringfall::serve {

struct ListenConfig {
    std::string address = "127.0.0.1";
    std::uint16_t port = 7777;  // 0 for any that is free
    std::optional<Url> public_url;
    std::vector<Url> origins;  // of other sites whose pages may connect
    int most_connections = 4096;
    int most_per_address = 64;
};

// The TCP port of `serve` and of `gateway`. It applies the limits that all connections share, and
// hands requests to the pages and WebSockets to the services.
class WebServer final : public Connections {
public:
    static constexpr std::size_t longest_message = 4096;  // bytes

    // For GET and HEAD. The path has no query.
    using Pages =
        std::function<void(const std::string& path, const std::shared_ptr<HttpExchange>&)>;

    WebServer(EventLoop& loop, ListenConfig config, Pages pages);

    void add_service(const std::string& path, Service& service, RateLimit limit,
                     std::size_t longest = longest_message);
    void listen(std::uint16_t port);

    void send(ConnectionId connection, std::string text) override;
    void close(ConnectionId connection) override;

    // Closes every WebSocket, and stops the loop when they have gone or had their time.
    void shut_down(const Refusal& reason);

    std::uint16_t port() const { return port_; }
    Url url() const;  // where people reach it

    int open_connections() const { return counter_.open(); }
    std::int64_t refused() const { return refused_; }  // by a limit, or for their origin

private:
    struct Route {
        Service* service = nullptr;
        RateLimit limit;
        std::size_t longest_message = 0;
    };
    struct Peer {
        std::shared_ptr<WebSocket> socket;
        Route route;
        Micros opened = 0;
        bool has_spoken = false;
    };

    std::shared_ptr<void> admit(const std::string& address);
    void handle(const std::shared_ptr<HttpExchange>& exchange);
    void open_websocket(HttpExchange& exchange, const Route& route);
    void receive(ConnectionId connection, std::string_view text);
    void sweep();

    EventLoop& loop_;
    ListenConfig config_;
    Pages pages_;
    std::uint16_t port_ = 0;
    ConnectionCounter counter_;
    std::map<std::string, Route> routes_;
    std::map<ConnectionId, Peer> peers_;
    ConnectionId last_id_ = 0;
    std::int64_t refused_ = 0;
    bool shutting_down_ = false;
};

}  // namespace ringfall::serve
