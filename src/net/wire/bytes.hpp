#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/varint.hpp"

// The numbers of a packet: little-endian, or LEB128 varints.

namespace ringfall::net {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

using ringfall::put_varint;
using ringfall::varint_size;
using ringfall::zigzag;

inline void put_byte(Bytes& out, std::uint64_t value) {
    out.push_back(static_cast<std::uint8_t>(value));
}

inline void put_word(Bytes& out, std::uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) put_byte(out, value >> shift);
}

// Bad packets are everyday input, so nothing throws: after a fault every read gives 0, and the
// caller asks once at the end.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    bool ok() const { return ok_; }
    bool finished() const { return ok_ && rest_.empty(); }
    ByteView rest() const { return rest_; }

    void require(bool condition) {
        if (condition) return;
        ok_ = false;
        rest_ = {};
    }

    std::uint8_t byte() {
        require(!rest_.empty());
        if (!ok_) return 0;
        const std::uint8_t value = rest_.front();
        rest_ = rest_.subspan(1);
        return value;
    }

    std::uint32_t word() {
        std::uint32_t value = 0;
        for (int shift = 0; shift < 32; shift += 8) value |= std::uint32_t{byte()} << shift;
        return value;
    }

    std::uint64_t varint(std::uint64_t most) {
        const std::optional<std::uint64_t> value = read_varint(9, [this] { return byte(); });
        require(value && *value <= most);
        return ok_ ? value.value_or(0) : 0;
    }

    // The default leaves room to add two of them.
    std::int32_t number(std::int32_t most = INT32_MAX / 2) {
        return static_cast<std::int32_t>(varint(most));
    }

    std::int32_t signed_number() {
        return unzigzag(static_cast<std::uint32_t>(varint(UINT32_MAX)));
    }

private:
    ByteView rest_;
    bool ok_ = true;
};

}  // namespace ringfall::net
