#pragma once

#include "serve/security/crypto.hpp"

// The envelope of every UDP packet; docs/server-protocol.md has its bytes.

namespace ringfall::serve {

using LinkId = std::uint32_t;

// What the WebSocket hands to a client. Each hello gets a new key.
struct LinkSecret {
    LinkId link = 0;
    SecretKey key{};
};

enum class PacketKind : std::uint8_t { data, challenge, response };

struct OpenedPacket {
    PacketKind kind = PacketKind::data;
    ByteView payload;  // valid until the channel's next call
};

// What the envelope adds to a payload.
inline constexpr int envelope_to_client = 4 + 1 + tag_bytes;
inline constexpr int envelope_to_server = 4 + envelope_to_client;

// Accepts each number once, and none that is 64 or more behind the highest.
class ReplayWindow {
public:
    bool is_new(std::uint32_t number) const;
    void add(std::uint32_t number);

private:
    std::uint32_t highest_ = 0;
    std::uint64_t seen_ = 0;  // bit n stands for highest_ - n
};

class SecureChannel {
public:
    enum class Side : std::uint8_t { client, server };

    SecureChannel(const LinkSecret& secret, Side side) : secret_(secret), side_(side) {}

    // The packet is valid until the next call of seal().
    ByteView seal(PacketKind kind, ByteView payload);

    // Empty if the packet is forged, damaged, this side's own, or has come before.
    std::optional<OpenedPacket> open(ByteView packet);

private:
    LinkSecret secret_;
    Side side_;
    // Part of the nonce. At 1,000 packets a second it would wrap after 49 days; no match is as
    // long.
    std::uint32_t sent_ = 0;
    ReplayWindow window_;
    Bytes packet_;
    Bytes sealed_;
    Bytes opened_;
};

}  // namespace ringfall::serve
