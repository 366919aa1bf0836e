#pragma once

#include "serve/sockets/event_loop.hpp"
#include "serve/sockets/url.hpp"

namespace ringfall::serve {

// A connection of text messages. It keeps itself alive until it is closed.
class WebSocket {
public:
    struct Options {
        std::function<void(std::string_view)> on_message;  // never after close()
        // Once, whatever the cause, and never from within send() or close(). The reason is empty
        // if either side closed in good order.
        std::function<void(const std::string& reason)> on_closed;

        // Beyond any of these, the connection is closed. A ping goes out after half of the silence.
        std::size_t longest_message = std::size_t{64} << 20;  // received, in bytes
        std::size_t longest_backlog = std::size_t{64} << 20;  // of bytes not yet sent
        std::chrono::seconds longest_silence{30};

        std::string origin;  // the header that a client sends, if any
    };

    virtual ~WebSocket() = default;

    // Messages wait for the handshake, and are dropped once the socket is closed.
    virtual void send(std::string text) = 0;

    // After what is still to be sent.
    virtual void close() = 0;
};

std::shared_ptr<WebSocket> connect_websocket(EventLoop& loop, const Url& url,
                                             WebSocket::Options options);

}  // namespace ringfall::serve
