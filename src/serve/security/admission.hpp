#pragma once

#include <map>
#include <memory>
#include <vector>

#include "serve/security/rate_limit.hpp"
#include "serve/sockets/http.hpp"

// Which connections are let in.

namespace ringfall::serve {

// Counts open connections: all of them, and those of each address. Loopback has no limit of its
// own, since a reverse proxy or a swarm there stands for many.
class ConnectionCounter {
public:
    // It counts for as long as it lives, which may be longer than the counter. Null is a refusal.
    using Ticket = std::shared_ptr<void>;

    ConnectionCounter(int most, int most_per_address);

    Ticket admit();
    Ticket admit(const std::string& address, net::Micros now);

    int open() const { return static_cast<int>(all_.use_count()) - 1; }
    void forget_idle_addresses(net::Micros now);

private:
    struct Address {
        RateLimit arrivals;
        Ticket ticket = std::make_shared<char>();
    };

    int most_;
    int most_per_address_;
    Ticket all_ = std::make_shared<char>();
    std::map<std::string, Address> addresses_;
};

// The client that a reverse proxy on this machine speaks for; empty if there is none.
std::string forwarded_address(const HttpRequest& request);

// Whether a page at the request's Origin may open a WebSocket here. Programs send no origin. A
// server on loopback does not trust the Host header, since any site can point its name there.
bool is_allowed_origin(const HttpRequest& request, const std::vector<Url>& allowed,
                       bool on_loopback);

}  // namespace ringfall::serve
