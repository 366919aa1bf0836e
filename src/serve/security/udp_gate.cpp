#include "serve/security/udp_gate.hpp"

#include <fmt/format.h>

namespace ringfall::serve {
namespace {

constexpr std::size_t challenge_bytes = 16;

}  // namespace

LinkSecret UdpGate::add_link(RateLimit limit) {
    LinkSecret secret{.key = random_key()};
    while (secret.link == 0 || links_.contains(secret.link))
        secret.link = static_cast<LinkId>(random_number());
    links_.emplace(secret.link, Link{{secret, SecureChannel::Side::server}, limit});
    return secret;
}

// Only one who gets packets at the address can know it, even with the link's key.
std::string UdpGate::challenge_for(LinkId link, const Endpoint& address) const {
    return sign(challenge_key_, "address", fmt::format("{} {}", link, hex_of(address.bytes)))
        .substr(0, challenge_bytes);
}

UdpGate::Verdict UdpGate::receive(const Endpoint& from, ByteView packet, net::Micros now) {
    const LinkId id = net::Reader(packet).word();
    const auto found = links_.find(id);
    if (found == links_.end()) return {};
    Link& link = found->second;
    const std::optional<OpenedPacket> opened = link.channel.open(packet);
    if (!opened) return {};
    if (!link.limit.allows(now)) return {Verdict::flood, id};
    if (opened->kind == PacketKind::data && link.address == from)
        return {Verdict::data, id, opened->payload};

    const std::string challenge = challenge_for(id, from);
    if (opened->kind == PacketKind::response && same_secret(as_text(opened->payload), challenge)) {
        link.address = from;
        return {Verdict::handshake, id};
    }
    if (opened->kind != PacketKind::data || packet.size() < envelope_to_client + challenge_bytes)
        return {};
    send_(from, link.channel.seal(PacketKind::challenge, as_bytes(challenge)));
    return {Verdict::handshake, id};
}

void UdpGate::send(LinkId link, ByteView payload) {
    const auto found = links_.find(link);
    if (found == links_.end() || !found->second.address) return;
    send_(*found->second.address, found->second.channel.seal(PacketKind::data, payload));
}

}  // namespace ringfall::serve
