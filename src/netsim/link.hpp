#pragma once

#include <deque>

#include "core/random.hpp"
#include "net/config.hpp"
#include "net/wire/bytes.hpp"

namespace ringfall::net {

struct Outage {
    Micros start = 0;
    Micros end = 0;
};

// The chances are for each datagram, in each direction.
struct LinkConditions {
    Micros round_trip = 100 * millisecond;
    Micros jitter = 5 * millisecond;  // the standard deviation of each way's delay
    Ratio loss = 0;
    Ratio reorder = 0;  // it is held back for 50 to 100 ms, and others overtake it
    Ratio duplicate = 0;
    Ratio damage = 0;  // it is cut short, or one of its bits is flipped
    std::vector<Outage> outages;
};

// One direction between the server and one client, in memory.
class Link {
public:
    Link(LinkConditions conditions, Random random)
        : conditions_(std::move(conditions)), random_(random) {}

    // Returns false if the datagram is lost.
    bool send(ByteView datagram, Micros now);

    // Calls receive(datagram, arrival) for each that has arrived by now, in that order.
    template <class Receive>
    void deliver(Micros now, Receive&& receive) {
        for (; !under_way_.empty() && under_way_.front().arrival <= now; under_way_.pop_front())
            receive(ByteView(under_way_.front().bytes), under_way_.front().arrival);
    }

private:
    struct QueuedDatagram {
        Micros arrival = 0;
        Bytes bytes;
    };

    void enqueue(QueuedDatagram queued);
    void damage(Bytes& bytes);

    LinkConditions conditions_;
    Random random_;
    std::deque<QueuedDatagram> under_way_;
    Micros last_arrival_ = 0;
};

}  // namespace ringfall::net
