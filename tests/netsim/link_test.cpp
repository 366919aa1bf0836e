#include "netsim/link.hpp"

#include <cmath>

#include "net/histogram.hpp"
#include "net/wire/reliable.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::net;

TEST_CASE("a link has the delay, jitter and loss that it is given") {
    Link link({.round_trip = 150 * millisecond, .jitter = 10 * millisecond, .loss = percent(5)},
              Random{1});
    constexpr int count = 20'000;
    double sum = 0;
    double squares = 0;
    int arrived = 0;
    for (Micros now = 0; now < count * second; now += second) {
        link.send(Bytes{1}, now);
        link.deliver(now + second, [&](ByteView, Micros arrival) {
            const double delay = static_cast<double>(arrival - now) / millisecond;
            sum += delay;
            squares += delay * delay;
            ++arrived;
        });
    }
    CHECK(arrived == near(0.95 * count, 4 * std::sqrt(count * 0.05 * 0.95)));
    CHECK(sum / arrived == near(75, 0.3));
    CHECK(std::sqrt(squares / arrived - std::pow(sum / arrived, 2)) == near(10, 0.3));
}

TEST_CASE("only reordering lets datagrams overtake, and an outage takes those under way too") {
    const Ratio reorder = GENERATE(0, percent(20));
    Link link({.jitter = 15 * millisecond, .reorder = reorder, .outages = {{second, 2 * second}}},
              Random{1});
    for (int i = 0; i < 250; ++i) link.send(Bytes{static_cast<std::uint8_t>(i)}, i * second / 100);
    std::vector<int> order;
    link.deliver(9 * second, [&](ByteView bytes, Micros arrival) {
        CHECK((arrival < second || arrival >= 2 * second));
        order.push_back(bytes[0]);
    });
    CHECK(order.size() == near(145, 6));
    CHECK(std::ranges::is_sorted(order) == (reorder == 0));
}

TEST_CASE("the reliable channel delivers everything once and in order over a terrible link") {
    Link link({.loss = percent(40), .reorder = percent(30), .duplicate = percent(30)}, Random{2});
    Random luck{3};
    ReliableSender sender;
    ReliableReceiver receiver;
    std::vector<Record> sent;
    std::vector<Record> received;
    for (int i = 0; i < 1500; ++i) sender.push(sent.emplace_back(Record{i % 2, {i, -i * i}}));
    for (Micros now = 0; !sender.idle() && now < 600 * second; now += 50 * millisecond) {
        Batch batch;
        Bytes bytes;
        CHECK(sender.fill(batch, 100, now, 300 * millisecond) <= 100);
        put_batch(bytes, batch);
        link.send(bytes, now);
        link.deliver(now, [&](ByteView arrived, Micros) {
            Reader in(arrived);
            take_batch(in, batch, 2);
            receiver.receive(batch, [&](const Record& record) { received.push_back(record); });
        });
        if (luck.chance(percent(50))) sender.confirm(receiver.count(), now);
    }
    CHECK(sender.idle());
    CHECK(received == sent);
}

TEST_CASE("percentiles are nearest ranks, however the values are split") {
    Histogram low;
    Histogram high;
    for (int value = 1; value <= 199; ++value) (value % 3 == 0 ? low : high).add(value);
    high.add(5'000'000);
    low.merge(high);
    CHECK(low.count() == 200);
    CHECK(low.percentile(50) == 100);
    CHECK(low.percentile(95) == 190);
    CHECK(low.percentile(100) == 5'000'000);
}
