#pragma once

#include "serve/sockets/websocket.hpp"
#include "serve/swarm/context.hpp"

namespace ringfall::serve {

// One client. It queues, plays its match, and queues again, until the lobby turns it away.
class SwarmMember {
public:
    SwarmMember(SwarmContext& context, int number);

    void poll(Micros now);

    // Gives up its seat, and closes its socket.
    void leave();

    bool has_joined() const { return joined_; }
    bool is_done() const { return socket_ == nullptr && !pausing_; }

private:
    using Reader = void (SwarmMember::*)(const Json&, std::size_t);

    void connect(const Url& url, Json hello, Reader reader, std::function<void()> when_closed);
    void enter_lobby();
    void read_lobby(const Json& message, std::size_t bytes);
    void take_seat();
    void read_game(const Json& message, std::size_t bytes);
    void begin_match(const Json& message);
    void end_match();
    void send(const Json& message);

    SwarmContext& context_;
    std::string name_;
    std::shared_ptr<WebSocket> socket_;
    bool pausing_ = false;  // between two sockets
    bool leaving_ = false;
    bool joined_ = false;

    Url server_;
    std::string token_;  // empty while it has no seat
    int tries_left_ = 0;
    std::shared_ptr<KnownMatch> match_;
    std::unique_ptr<SwarmPlayer> player_;
};

}  // namespace ringfall::serve
