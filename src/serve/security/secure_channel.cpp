#include "serve/security/secure_channel.hpp"

#include "serve/protocol.hpp"

namespace ringfall::serve {
namespace {

constexpr std::array<std::uint8_t, 1> version_header{protocol_version};

Nonce nonce_of(std::uint32_t number, SecureChannel::Side sender) {
    Nonce nonce{};
    for (int i = 0; i < 4; ++i) nonce[i] = static_cast<std::uint8_t>(number >> 8 * i);
    nonce[4] = static_cast<std::uint8_t>(sender);
    return nonce;
}

}  // namespace

bool ReplayWindow::is_new(std::uint32_t number) const {
    if (number > highest_) return true;
    return highest_ - number < 64 && (seen_ >> (highest_ - number) & 1) == 0;
}

void ReplayWindow::add(std::uint32_t number) {
    if (number > highest_) {
        seen_ = number - highest_ < 64 ? seen_ << (number - highest_) : 0;
        highest_ = number;
    }
    seen_ |= std::uint64_t{1} << (highest_ - number);
}

ByteView SecureChannel::seal(PacketKind kind, ByteView payload) {
    sealed_.assign(1, static_cast<std::uint8_t>(kind));
    sealed_.insert(sealed_.end(), payload.begin(), payload.end());
    encrypt(secret_.key, nonce_of(sent_, side_), version_header, sealed_);
    packet_.clear();
    if (side_ == Side::client) net::put_word(packet_, secret_.link);
    net::put_word(packet_, sent_++);
    packet_.insert(packet_.end(), sealed_.begin(), sealed_.end());
    return packet_;
}

std::optional<OpenedPacket> SecureChannel::open(ByteView packet) {
    const Side sender = side_ == Side::client ? Side::server : Side::client;
    net::Reader in(packet);
    if (sender == Side::client) in.require(in.word() == secret_.link);
    const std::uint32_t number = in.word();
    if (!in.ok() || !window_.is_new(number)) return std::nullopt;
    opened_.assign(in.rest().begin(), in.rest().end());
    if (!decrypt(secret_.key, nonce_of(number, sender), version_header, opened_) || opened_.empty())
        return std::nullopt;
    window_.add(number);
    return OpenedPacket{static_cast<PacketKind>(opened_[0]), ByteView(opened_).subspan(1)};
}

}  // namespace ringfall::serve
