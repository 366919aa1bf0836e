#include "net/wire/datagrams.hpp"

#include "core/random.hpp"
#include "net/config.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::net;

namespace {

Bytes noise_bytes(std::size_t size, Seed seed) {
    Random random{seed};
    Bytes bytes(size);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
    return bytes;
}

std::vector<Bytes> datagrams_of(const std::vector<Bytes>& messages, int mtu, int parity_group,
                                Compressor* compressor = nullptr) {
    Sender sender(7, mtu, parity_group);
    Outbox outbox;
    for (const Bytes& message : messages) sender.send(message, outbox, compressor);
    std::vector<Bytes> datagrams;
    outbox.drain([&](int, ByteView bytes) { datagrams.emplace_back(bytes.begin(), bytes.end()); });
    return datagrams;
}

std::vector<Bytes> messages_of(const std::vector<Bytes>& datagrams, NetMetrics& metrics,
                               int peer = 7) {
    Receiver receiver(peer);
    std::vector<Bytes> messages;
    for (const Bytes& datagram : datagrams) {
        receiver.receive(datagram, metrics, [&](ByteView message) {
            messages.emplace_back(message.begin(), message.end());
            return true;
        });
    }
    return messages;
}

}  // namespace

TEST_CASE("a message is split at the MTU, and comes whole once, in any order") {
    const int mtu = GENERATE(as<int>(), least_mtu, 1200);
    const std::vector<Bytes> sent{
        noise_bytes(GENERATE(as<int>(), 1, 535, 536, 3072, longest_message), 1)};
    std::vector<Bytes> datagrams = datagrams_of(sent, mtu, 2);
    for (const Bytes& datagram : datagrams) CHECK(std::ssize(datagram) + header_bytes <= mtu);

    const std::vector<Bytes> again = datagrams;
    datagrams.insert(datagrams.end(), again.begin(), again.end());
    Random{5}.shuffle(std::span(datagrams));
    NetMetrics metrics;
    CHECK(messages_of(datagrams, metrics) == sent);
    CHECK(metrics.packets_malformed == 0);
}

TEST_CASE("parity restores any one datagram of its group, and not two") {
    const std::vector<Bytes> sent{noise_bytes(10, 1), noise_bytes(700, 2), noise_bytes(300, 3)};
    std::vector<Bytes> datagrams = datagrams_of(sent, least_mtu, 4);
    REQUIRE(datagrams.size() == 5);
    datagrams.erase(datagrams.begin() + GENERATE(0, 1, 2, 3));
    NetMetrics metrics;
    const std::vector<Bytes> received = messages_of(datagrams, metrics);
    CHECK(std::ranges::is_permutation(received, sent));
    CHECK(metrics.packets_recovered == 1);

    datagrams.erase(datagrams.begin());
    CHECK(messages_of(datagrams, metrics).size() < sent.size());
    CHECK(metrics.packets_recovered == 1);
}

TEST_CASE("what was lost before a pause is not restored after it") {
    Sender sender(7, 1200, 2);
    Outbox outbox;
    sender.send(Bytes{1}, outbox);
    outbox.drain([](int, ByteView) {});
    sender.abandon_group();
    sender.send(Bytes{2}, outbox);
    sender.send(Bytes{3}, outbox);
    std::vector<Bytes> datagrams;
    outbox.drain([&](int, ByteView bytes) { datagrams.emplace_back(bytes.begin(), bytes.end()); });
    NetMetrics metrics;
    CHECK(messages_of(datagrams, metrics) == std::vector<Bytes>{{2}, {3}});
}

TEST_CASE("every cut and every flipped bit is dropped and counted, and the true one still comes") {
    const std::vector<Bytes> sent{noise_bytes(40, 1)};
    const Bytes whole = datagrams_of(sent, 1200, 0)[0];
    std::vector<Bytes> datagrams;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        datagrams.emplace_back(whole).resize(at);
        for (int bit = 0; bit < 8; ++bit) datagrams.emplace_back(whole)[at] ^= 1 << bit;
    }
    datagrams.push_back(whole);
    NetMetrics metrics;
    CHECK(messages_of(datagrams, metrics) == sent);
    CHECK(metrics.packets_malformed == std::ssize(datagrams) - 1);
    CHECK(messages_of({whole}, metrics, 8).empty());
}

TEST_CASE("compression is used only where it shortens") {
    Compressor compressor;
    const std::vector<Bytes> sent{Bytes(3000, 9), noise_bytes(1000, 1)};
    const std::vector<Bytes> datagrams = datagrams_of(sent, 1200, 0, &compressor);
    REQUIRE(datagrams.size() == 2);
    CHECK(datagrams[0].size() < 50);
    CHECK(datagrams[1].size() == 1006);
    NetMetrics metrics;
    CHECK(messages_of(datagrams, metrics) == sent);
}
