#include "serve/clock.hpp"
#include "serve/security/secure_channel.hpp"
#include "serve/sockets/udp.hpp"
#include "serve/swarm/player.hpp"

namespace ringfall::serve {
namespace {

// After a longer stall it skips frames, since the server takes a run of them for a fast clock.
constexpr Micros longest_frame_debt = 250 * net::millisecond;

LinkSecret secret_in(const Json& udp) {
    const std::optional<SecretKey> key = key_from_hex(text_at(udp, "key"));
    if (!key) fail("key: allowed: 64 hexadecimal digits");
    return {static_cast<LinkId>(number_at(udp, "link", 0, UINT32_MAX)), *key};
}

// The client and the bot of `netsim`, on a socket. Its times count from its own start.
class UdpPlayer final : public SwarmPlayer {
public:
    UdpPlayer(KnownMatch& match, AgentId agent, EventLoop& loop, const std::string& host,
              const Json& udp, const std::optional<net::LinkConditions>& relay,
              net::NetMetrics& metrics)
        : metrics_(metrics),
          frame_time_(net::time_of(1, match.game->scenario.tick_rate)),
          next_frame_(static_cast<Micros>(random_number() % frame_time_)),
          client_(match.game->scenario, agent, {}, metrics),
          bot_(match.scratch, agent, random_number(), std::nullopt),
          channel_(secret_in(udp), SecureChannel::Side::client),
          server_(resolve_endpoint(
              loop, host, static_cast<std::uint16_t>(number_at(udp, "port", 1, UINT16_MAX)))),
          socket_(loop, server_, [this](const Endpoint&, ByteView packet) { hear(packet); }) {
        if (!relay) return;
        down_.emplace(*relay, Random::stream(random_number(), "downlink"));
        up_.emplace(*relay, Random::stream(random_number(), "uplink"));
        outages_ = relay->outages;
    }

    void poll(Micros steady) override {
        const Micros now = steady - start_;
        if (down_) down_->deliver(now, [&](ByteView packet, Micros) { open(packet, now); });
        for (next_frame_ = std::max(next_frame_, now - longest_frame_debt); next_frame_ <= now;
             next_frame_ += frame_time_) {
            client_.begin_frame(now);
            bot_.play(client_);
            client_.end_frame(now, outbox_);
        }
        outbox_.drain([&](int, ByteView datagram) { send(PacketKind::data, datagram, now); });
        if (up_)
            up_->deliver(now, [this](ByteView packet, Micros) { socket_.send(server_, packet); });
        while (!outages_.empty() && client_.live() && client_.last_update() >= outages_[0].end) {
            metrics_.reconnect.add((now - outages_[0].end) / 100);
            outages_ = outages_.subspan(1);
        }
    }

    bool is_live() const override { return client_.live(); }

private:
    void hear(ByteView packet) {
        const Micros now = steady_now() - start_;
        ++metrics_.packets_down;
        metrics_.bytes_down += std::ssize(packet) + net::header_bytes;
        if (!down_) return open(packet, now);
        if (!down_->send(packet, now)) ++metrics_.packets_lost;
    }

    void open(ByteView packet, Micros now) {
        const std::optional<OpenedPacket> opened = channel_.open(packet);
        if (!opened) return;
        if (opened->kind == PacketKind::challenge) send(PacketKind::response, opened->payload, now);
        if (opened->kind == PacketKind::data) client_.receive(opened->payload, now);
    }

    void send(PacketKind kind, ByteView payload, Micros now) {
        const ByteView packet = channel_.seal(kind, payload);
        ++metrics_.packets_up;
        metrics_.bytes_up += std::ssize(packet) + net::header_bytes;
        if (!up_) return socket_.send(server_, packet);
        if (!up_->send(packet, now)) ++metrics_.packets_lost;
    }

    net::NetMetrics& metrics_;
    Micros start_ = steady_now();
    Micros frame_time_;
    Micros next_frame_;
    net::Client client_;
    net::ClientBot bot_;
    net::Outbox outbox_;
    SecureChannel channel_;
    Endpoint server_;
    UdpSocket socket_;
    std::optional<net::Link> down_;
    std::optional<net::Link> up_;
    std::span<const net::Outage> outages_;  // that it has yet to come back from
};

}  // namespace

std::unique_ptr<SwarmPlayer> make_udp_player(KnownMatch& match, AgentId agent, EventLoop& loop,
                                             const std::string& host, const Json& udp,
                                             const std::optional<net::LinkConditions>& relay,
                                             net::NetMetrics& metrics) {
    return std::make_unique<UdpPlayer>(match, agent, loop, host, udp, relay, metrics);
}

}  // namespace ringfall::serve
