#pragma once

#include <map>

#include "serve/sockets/websocket.hpp"

namespace ringfall::serve {

using HttpHeaders = std::map<std::string, std::string>;  // by name in lower case

struct HttpRequest {
    std::string method = "GET";
    std::string target;  // as it was sent, with any query
    HttpHeaders headers;
    std::string body;
    std::string address;  // of the peer
    bool wants_websocket = false;

    // Empty if it is absent.
    std::string header(const std::string& name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? "" : found->second;
    }
};

struct HttpResponse {
    int status = 200;  // 0 if there was no answer, and then the body says why
    HttpHeaders headers;
    std::shared_ptr<const std::string> body;  // so that many can be sent one large file
};

// One request to a server. The connection closes after its answer, or when this is dropped.
class HttpExchange {
public:
    virtual ~HttpExchange() = default;

    virtual const HttpRequest& request() const = 0;

    // Keeps something alive for as long as the connection is open.
    virtual void keep(std::shared_ptr<void> thing) = 0;

    // One or the other, once.
    virtual void respond(HttpResponse response) = 0;
    virtual std::shared_ptr<WebSocket> accept_websocket(WebSocket::Options options) = 0;
};

struct HttpListener {
    static constexpr std::uint32_t longest_head = 8192;  // bytes
    static constexpr std::uint32_t longest_body = 1024;
    static constexpr std::chrono::seconds request_time{10};
    static constexpr std::chrono::seconds response_time{120};

    // Returns what the new connection is to keep alive, or null to close it at once.
    std::function<std::shared_ptr<void>(const std::string& address)> admit;
    std::function<void(const std::shared_ptr<HttpExchange>&)> handle;
};

// Listens until the loop is destroyed. Port 0 asks for any that is free. Returns the port.
std::uint16_t listen_http(EventLoop& loop, const std::string& address, std::uint16_t port,
                          HttpListener listener);

// The target is the URL's path, unless the request has one.
void fetch(EventLoop& loop, const Url& url, const HttpRequest& request,
           std::chrono::seconds patience, std::function<void(const HttpResponse&)> done);

}  // namespace ringfall::serve
