#pragma once

#include "net/wire/datagrams.hpp"
#include "netsim/audit.hpp"

namespace ringfall::serve {

// Decodes all that is sent to one client, and has the audit count its leaks and desyncs. A real
// client cannot do that, since it does not know the truth.
class LeakCheck {
public:
    LeakCheck(int peer, AgentId agent, std::int32_t tick_rate)
        : agent_(agent), receiver_(peer), snapshot_(tick_rate) {}

    void read(net::ByteView datagram, const net::Audit& audit, net::NetMetrics& metrics) {
        receiver_.receive(datagram, metrics, [&](net::ByteView message) {
            if (!decode(message, update_)) return false;
            if (std::exchange(epoch_, update_.epoch) != update_.epoch) snapshot_.clear();
            if (!snapshot_.resolve(update_, versions_)) ++metrics.desyncs;
            snapshot_.apply(versions_);
            if (update_.sequence % 16 == 0) snapshot_.tidy(update_.sequence);
            audit.check(agent_, update_, versions_, metrics);
            return true;
        });
    }

private:
    AgentId agent_;
    net::Receiver receiver_;
    net::ClientSnapshot snapshot_;
    std::int32_t epoch_ = 0;
    net::Update update_;
    std::vector<net::ClientSnapshot::Version> versions_;
};

}  // namespace ringfall::serve
