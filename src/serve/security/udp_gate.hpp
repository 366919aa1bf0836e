#pragma once

#include <map>

#include "serve/security/rate_limit.hpp"
#include "serve/security/secure_channel.hpp"
#include "serve/sockets/udp.hpp"

namespace ringfall::serve {

// The server's end of all UDP links. A packet gets through only if it has a link's key, is new, and
// comes from an address that has answered a challenge. It reads no clock and opens no socket.
class UdpGate {
public:
    using Send = std::function<void(const Endpoint&, ByteView)>;

    struct Verdict {
        enum Kind { rejected, handshake, data, flood } kind = rejected;
        LinkId link = 0;
        ByteView payload;  // of data; valid until the next call
    };

    explicit UdpGate(Send send) : send_(std::move(send)) {}

    LinkSecret add_link(RateLimit limit);
    void remove_link(LinkId link) { links_.erase(link); }

    Verdict receive(const Endpoint& from, ByteView packet, net::Micros now);

    // It is dropped while the link has no proven address.
    void send(LinkId link, ByteView payload);

private:
    struct Link {
        SecureChannel channel;
        RateLimit limit;
        std::optional<Endpoint> address;
    };

    std::string challenge_for(LinkId link, const Endpoint& address) const;

    Send send_;
    SecretKey challenge_key_ = random_key();
    std::map<LinkId, Link> links_;
};

}  // namespace ringfall::serve
