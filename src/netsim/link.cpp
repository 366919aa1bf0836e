#include "netsim/link.hpp"

#include <algorithm>

namespace ringfall::net {
namespace {

constexpr Micros least_detour = 50 * millisecond;

}  // namespace

void Link::enqueue(QueuedDatagram queued) {
    auto place = under_way_.end();
    while (place != under_way_.begin() && (place - 1)->arrival > queued.arrival) --place;
    under_way_.insert(place, std::move(queued));
}

void Link::damage(Bytes& bytes) {
    const std::size_t at = random_.below(bytes.size());
    if (random_.chance(percent(50))) return bytes.resize(at);
    bytes[at] ^= static_cast<std::uint8_t>(1 << random_.below(8));
}

bool Link::send(ByteView datagram, Micros now) {
    // Jitter is a queue's: it never lets one datagram overtake another.
    const Micros delay = conditions_.round_trip / 2 + random_.bell(narrow(conditions_.jitter));
    last_arrival_ = std::max({last_arrival_, now, now + delay});
    Micros arrival = last_arrival_;
    if (random_.chance(conditions_.reorder)) arrival += least_detour + random_.below(least_detour);
    const auto swallows = [&](const Outage& outage) {
        return arrival >= outage.start && now < outage.end;
    };
    if (random_.chance(conditions_.loss) || std::ranges::any_of(conditions_.outages, swallows))
        return false;

    QueuedDatagram queued{arrival, {datagram.begin(), datagram.end()}};
    if (random_.chance(conditions_.duplicate)) enqueue(queued);
    if (random_.chance(conditions_.damage)) damage(queued.bytes);
    enqueue(std::move(queued));
    return true;
}

}  // namespace ringfall::net
