#pragma once

#include <array>
#include <functional>

#include "net/metrics.hpp"
#include "net/wire/compression.hpp"

// Messages as datagrams: split at the MTU, checksummed, and guarded by parity.

namespace ringfall::net {

inline constexpr int most_fragments = 8;
inline constexpr int largest_parity_group = 8;
inline constexpr int least_mtu = 576;
inline constexpr int longest_message = 4096;

// Datagrams on their way to a link or a socket, in one buffer that is reused.
class Outbox {
public:
    // The datagram is what is appended to the result until the next call.
    Bytes& open(int peer) {
        queued_.push_back({peer, bytes_.size()});
        return bytes_;
    }

    // Calls send(peer, datagram) for each, and forgets them.
    template <class Send>
    void drain(Send&& send) {
        for (std::size_t i = 0; i < queued_.size(); ++i) {
            const std::size_t end = i + 1 < queued_.size() ? queued_[i + 1].start : bytes_.size();
            send(queued_[i].peer, ByteView(bytes_).first(end).subspan(queued_[i].start));
        }
        queued_.clear();
        bytes_.clear();
    }

private:
    struct QueuedDatagram {
        int peer = 0;
        std::size_t start = 0;
    };

    std::vector<QueuedDatagram> queued_;
    Bytes bytes_;
};

// One direction of one connection. The peer's number seeds the checksum, so that a datagram of
// another connection fails it.
class Sender {
public:
    Sender(int peer, int mtu, int parity_group)
        : peer_(peer), mtu_(mtu), parity_group_(parity_group) {}

    // Of at most longest_message bytes.
    void send(ByteView message, Outbox& outbox, Compressor* compressor = nullptr);

    // Before a pause, so that no parity after it restores a datagram that is long out of date.
    void abandon_group();

private:
    void post(std::int32_t number, std::uint8_t form, ByteView payload, Outbox& outbox) const;

    int peer_;
    int mtu_;
    int parity_group_;
    std::int32_t next_ = 0;
    Bytes parity_;
};

class Receiver {
public:
    // Returns whether the message made sense.
    using Deliver = std::function<bool(ByteView)>;

    explicit Receiver(int peer) : peer_(peer) {}

    // Delivers each message that the datagram completes, once.
    void receive(ByteView datagram, NetMetrics& metrics, const Deliver& deliver);

private:
    struct Piece {
        std::int32_t number = -1;
        std::uint8_t form = 0;
        Bytes payload;
    };

    Piece& slot(std::int32_t number) { return pieces_[number % pieces_.size()]; }
    void accept(std::int32_t number, std::uint8_t form, ByteView payload, NetMetrics& metrics,
                const Deliver& deliver);
    void recover(NetMetrics& metrics, const Deliver& deliver);

    int peer_;
    std::array<Piece, 32> pieces_;
    Piece parity_;  // the last, while its group is not whole
    Bytes message_;
};

}  // namespace ringfall::net
