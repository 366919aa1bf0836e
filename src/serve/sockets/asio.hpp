#pragma once

// For this folder's own source files alone.

#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "serve/sockets/http.hpp"

namespace ringfall::serve {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

// Each type of handler compiles an operation anew, so all are one of these.
using Done = std::function<void(ErrorCode)>;
using Transferred = std::function<void(ErrorCode, std::size_t)>;

struct EventLoop::State {
    asio::io_context context{1};
    std::optional<asio::signal_set> signals;
};

// The socket must live until `done` is called.
void connect_tcp(Tcp::socket& socket, const Url& url, Done done);

// Goes on with a request for an upgrade. `kept` lives as long as the connection.
std::shared_ptr<WebSocket> upgrade(Tcp::socket socket,
                                   const http::request<http::string_body>& request,
                                   WebSocket::Options options, std::shared_ptr<void> kept);

}  // namespace ringfall::serve
