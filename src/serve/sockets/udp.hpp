#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "serve/sockets/event_loop.hpp"

namespace ringfall::serve {

// An IP address and a port, as the system's own bytes. Equal ones have equal bytes.
struct Endpoint {
    std::array<std::uint8_t, 28> bytes{};

    friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

// It may wait for a name server. Of several addresses it prefers IPv4, as `serve` does.
Endpoint resolve_endpoint(EventLoop& loop, const std::string& host, std::uint16_t port);

class UdpSocket {
public:
    using Datagram = std::span<const std::uint8_t>;
    using Receive = std::function<void(const Endpoint& from, Datagram)>;

    // A longer one is cut to this.
    static constexpr std::size_t longest_datagram = 2048;

    // A server's. Port 0 asks for any that is free.
    UdpSocket(EventLoop& loop, const std::string& address, std::uint16_t port, Receive receive);
    // A client's, which hears only this server.
    UdpSocket(EventLoop& loop, const Endpoint& server, Receive receive);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    std::uint16_t port() const;

    // It never waits: what the system cannot take now is lost.
    void send(const Endpoint& to, Datagram datagram);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace ringfall::serve
