#include "net/wire/datagrams.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "net/config.hpp"

namespace ringfall::net {
namespace {

// The byte `form`: a fragment's index and their count less one, in three bits each, and two flags.
// In a parity datagram the count is its group's.
constexpr std::uint8_t compressed_bit = 0x40;
constexpr std::uint8_t parity_bit = 0x80;

constexpr int fragment_index(std::uint8_t form) {
    return form >> 3 & 7;
}
constexpr int fragment_count(std::uint8_t form) {
    return (form & 7) + 1;
}

constexpr std::size_t checksum_bytes = 4;
constexpr std::size_t parity_prefix = 3;  // a piece's length and form
constexpr int most_framing = checksum_bytes + 5 + 1 + parity_prefix;
static_assert(most_fragments * (least_mtu - header_bytes - most_framing) >= longest_message);

std::uint32_t checksum_of(ByteView bytes, int peer) {
    return static_cast<std::uint32_t>(hash_of(bytes, peer));
}

// Folding all pieces of a group but one into its parity leaves that one.
void fold(Bytes& parity, std::uint8_t form, ByteView payload) {
    parity.resize(std::max(parity.size(), parity_prefix + payload.size()));
    parity[0] ^= static_cast<std::uint8_t>(payload.size());
    parity[1] ^= static_cast<std::uint8_t>(payload.size() >> 8);
    parity[2] ^= form;
    std::ranges::transform(payload, std::span(parity).subspan(parity_prefix),
                           parity.begin() + parity_prefix, std::bit_xor<std::uint8_t>());
}

bool is_fragment(std::int32_t number, std::uint8_t form) {
    return (form & parity_bit) == 0 && fragment_index(form) < fragment_count(form) &&
           fragment_index(form) <= number;
}

}  // namespace

void Sender::post(std::int32_t number, std::uint8_t form, ByteView payload, Outbox& outbox) const {
    Bytes& out = outbox.open(peer_);
    const std::size_t start = out.size();
    put_varint(out, number);
    put_byte(out, form);
    out.insert(out.end(), payload.begin(), payload.end());
    put_word(out, checksum_of(ByteView(out).subspan(start), peer_));
}

void Sender::send(ByteView message, Outbox& outbox, Compressor* compressor) {
    const ByteView packed = compressor != nullptr ? compressor->shrink(message) : ByteView();
    if (!packed.empty()) message = packed;
    const std::int64_t room = mtu_ - header_bytes - most_framing;
    const std::int64_t count = std::max<std::int64_t>(1, divide_up(std::ssize(message), room));
    for (int index = 0; index < count; ++index) {
        const ByteView rest = message.subspan(index * room);
        const ByteView payload = rest.first(std::min<std::size_t>(room, rest.size()));
        const auto form = static_cast<std::uint8_t>((packed.empty() ? 0 : compressed_bit) |
                                                    index << 3 | (count - 1));
        post(next_++, form, payload, outbox);
        if (parity_group_ == 0) continue;
        fold(parity_, form, payload);
        if (next_ % parity_group_ != 0) continue;
        post(next_ - parity_group_, static_cast<std::uint8_t>(parity_bit | (parity_group_ - 1)),
             parity_, outbox);
        parity_.clear();
    }
}

void Sender::abandon_group() {
    if (parity_group_ > 0) next_ = narrow(divide_up(next_, parity_group_) * parity_group_);
    parity_.clear();
}

void Receiver::receive(ByteView datagram, NetMetrics& metrics, const Deliver& deliver) {
    const ByteView body =
        datagram.first(datagram.size() - std::min(datagram.size(), checksum_bytes));
    Reader in(body);
    const std::int32_t number = in.number();
    const std::uint8_t form = in.byte();
    const bool parity = (form & parity_bit) != 0 && in.rest().size() >= parity_prefix;
    in.require(parity || is_fragment(number, form));
    in.require(Reader(datagram.subspan(body.size())).word() == checksum_of(body, peer_));
    if (!in.ok()) {
        ++metrics.packets_malformed;
        return;
    }
    if (parity) {
        parity_.number = number;
        parity_.form = form;
        parity_.payload.assign(in.rest().begin(), in.rest().end());
    } else {
        accept(number, form, in.rest(), metrics, deliver);
    }
    if (parity_.number >= 0) recover(metrics, deliver);
}

void Receiver::accept(std::int32_t number, std::uint8_t form, ByteView payload, NetMetrics& metrics,
                      const Deliver& deliver) {
    Piece& piece = slot(number);
    if (piece.number >= number) return;  // a duplicate, or too late to tell
    piece.number = number;
    piece.form = form;
    piece.payload.assign(payload.begin(), payload.end());

    message_.clear();
    const std::int32_t first = number - fragment_index(form);
    for (std::int32_t at = first; at < first + fragment_count(form); ++at) {
        if (slot(at).number != at) return;
        message_.insert(message_.end(), slot(at).payload.begin(), slot(at).payload.end());
    }
    const bool whole =
        (form & compressed_bit) == 0 || expand(Bytes(message_), longest_message, message_);
    if (whole && deliver(message_)) return;
    piece.number = -1;  // nonsense must not take the number of a true datagram
    ++metrics.packets_malformed;
}

void Receiver::recover(NetMetrics& metrics, const Deliver& deliver) {
    const std::int32_t first = parity_.number;
    const std::int32_t end = first + fragment_count(parity_.form);
    std::int32_t missing = -1;
    for (std::int32_t at = first; at < end; ++at) {
        if (slot(at).number == at) continue;
        if (missing >= 0 || slot(at).number > at) return;
        missing = at;
    }
    parity_.number = -1;
    if (missing < 0) return;
    Bytes& left = parity_.payload;
    for (std::int32_t at = first; at < end; ++at) {
        if (at != missing) fold(left, slot(at).form, slot(at).payload);
    }
    const std::size_t size = left[0] | left[1] << 8;
    if (parity_prefix + size > left.size() || !is_fragment(missing, left[2])) {
        ++metrics.packets_malformed;
        return;
    }
    ++metrics.packets_recovered;
    accept(missing, left[2], ByteView(left).subspan(parity_prefix, size), metrics, deliver);
}

}  // namespace ringfall::net
