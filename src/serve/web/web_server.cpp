#include "serve/web/web_server.hpp"

#include <unistd.h>

#include "serve/clock.hpp"
#include "serve/web/responses.hpp"

namespace ringfall::serve {
namespace {

constexpr Micros hello_time = 10 * net::second;
constexpr std::size_t longest_backlog = std::size_t{2} << 20;
constexpr std::chrono::seconds goodbye_time{2};

std::string host_name() {
    std::array<char, 256> name{};
    return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

}  // namespace

WebServer::WebServer(EventLoop& loop, ListenConfig config, Pages pages)
    : loop_(loop),
      config_(std::move(config)),
      pages_(std::move(pages)),
      counter_(config_.most_connections, config_.most_per_address) {
    if (config_.public_url) config_.origins.push_back(*config_.public_url);
    raise_socket_limit();
    loop.every(std::chrono::seconds(1), [this] { sweep(); });
}

void WebServer::add_service(const std::string& path, Service& service, RateLimit limit,
                            std::size_t longest) {
    routes_.emplace(path, Route{&service, limit, longest});
}

void WebServer::listen(std::uint16_t port) {
    port_ = listen_http(loop_, config_.address, port,
                        {[this](const std::string& address) { return admit(address); },
                         [this](const std::shared_ptr<HttpExchange>& next) { handle(next); }});
}

Url WebServer::url() const {
    const bool anywhere = config_.address == "0.0.0.0" || config_.address == "::";
    return config_.public_url.value_or(
        Url{.host = anywhere ? host_name() : config_.address, .port = port_});
}

std::shared_ptr<void> WebServer::admit(const std::string& address) {
    const std::array tickets{counter_.admit(), counter_.admit(address, steady_now())};
    if (tickets[0] && tickets[1]) return std::make_shared<decltype(std::array(tickets))>(tickets);
    ++refused_;
    return nullptr;
}

void WebServer::handle(const std::shared_ptr<HttpExchange>& exchange) {
    const HttpRequest& request = exchange->request();
    const auto turn_away = [&](int status, std::string_view line) {
        ++refused_;
        exchange->respond(text_response(status, line));
    };
    if (const std::string client = forwarded_address(request); !client.empty()) {
        ConnectionCounter::Ticket ticket = counter_.admit(client, steady_now());
        if (!ticket) return turn_away(429, "Your address has too many connections.");
        exchange->keep(std::move(ticket));
    }
    if (request.method != "GET" && request.method != "HEAD")
        return exchange->respond(text_response(405, "This server answers only GET and HEAD."));
    const std::string path = request.target.substr(0, request.target.find('?'));
    const auto route = routes_.find(path);
    if (route == routes_.end()) return pages_(path, exchange);
    if (!request.wants_websocket)
        return exchange->respond(text_response(426, "This path is a WebSocket."));
    if (!is_allowed_origin(request, config_.origins, is_loopback(config_.address)))
        return turn_away(403,
                         "Pages of that origin may not connect; see --public-url and --origin.");
    open_websocket(*exchange, route->second);
}

void WebServer::open_websocket(HttpExchange& exchange, const Route& route) {
    const ConnectionId id = ++last_id_;
    const auto forget = [this, id, service = route.service](const std::string&) {
        peers_.erase(id);
        service->closed(id);
        if (shutting_down_ && peers_.empty()) loop_.stop();
    };
    const auto socket = exchange.accept_websocket(
        {.on_message = [this, id](std::string_view text) { receive(id, text); },
         .on_closed = forget,
         .longest_message = route.longest_message,
         .longest_backlog = longest_backlog});
    peers_.emplace(id, Peer{socket, route, steady_now()});
    route.service->opened(id);
}

void WebServer::receive(ConnectionId connection, std::string_view text) {
    Peer& peer = peers_.at(connection);
    if (!peer.route.limit.allows(steady_now())) {
        ++refused_;
        return refuse(connection, {"limit", "You have sent too many messages."});
    }
    dispatch_message(*peer.route.service, *this, connection, text,
                     !std::exchange(peer.has_spoken, true));
}

void WebServer::send(ConnectionId connection, std::string text) {
    if (const auto peer = peers_.find(connection); peer != peers_.end())
        peer->second.socket->send(std::move(text));
}

void WebServer::close(ConnectionId connection) {
    if (const auto peer = peers_.find(connection); peer != peers_.end())
        peer->second.socket->close();
}

void WebServer::shut_down(const Refusal& reason) {
    shutting_down_ = true;
    for (const auto& [id, peer] : peers_) refuse(id, reason);
    if (peers_.empty()) return loop_.stop();
    loop_.after(goodbye_time, [this] { loop_.stop(); });
}

void WebServer::sweep() {
    const Micros now = steady_now();
    counter_.forget_idle_addresses(now);
    for (const auto& [id, peer] : peers_) {
        if (!peer.has_spoken && now - peer.opened > hello_time)
            refuse(id, {"hello", "No hello has come."});
    }
}

}  // namespace ringfall::serve
