#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/varint.hpp"
#include "replay/fault.hpp"

// The numbers of a replay file: little-endian, or LEB128 varints. Nothing here depends on the
// machine's byte order.

namespace ringfall {

template <class Unsigned>
void put_fixed(std::string& out, Unsigned value) {
    for (std::size_t i = 0; i < sizeof value; ++i) out += static_cast<char>(value >> (8 * i));
}

inline void put_count(std::string& out, std::size_t count) {
    put_varint(out, static_cast<std::uint32_t>(count));
}

// The wrapping difference, zigzagged so that a small one of either sign is short.
inline void put_delta(std::string& out, std::int32_t value, std::int32_t from) {
    const auto delta = static_cast<std::uint32_t>(value) - static_cast<std::uint32_t>(from);
    put_varint(out, zigzag(static_cast<std::int32_t>(delta)));
}

// Reading past the end is a ReplayError.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::size_t left() const { return rest_.size(); }

    std::string_view take(std::size_t count) {
        if (count > left()) fail(Fault::corrupt, "a chunk ends in the middle of a value");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <class Unsigned>
    Unsigned fixed() {
        const std::string_view bytes = take(sizeof(Unsigned));
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            value |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
        }
        return static_cast<Unsigned>(value);
    }

    std::uint32_t varint() {
        const auto value = read_varint(5, [this] { return fixed<std::uint8_t>(); });
        if (!value) fail(Fault::corrupt, "a number is longer than five bytes");
        return static_cast<std::uint32_t>(*value);
    }

    // Of things that each take at least this many bytes, so a false count allocates nothing.
    std::size_t count(std::size_t bytes_each) {
        const std::size_t count = varint();
        if (count > left() / bytes_each) fail(Fault::corrupt, "a list is longer than its chunk");
        return count;
    }

    std::int32_t delta(std::int32_t from) {
        const auto delta = static_cast<std::uint32_t>(unzigzag(varint()));
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(from) + delta);
    }

    void expect_end() const {
        if (left() > 0) fail(Fault::corrupt, "a chunk has {} bytes too many", left());
    }

private:
    std::string_view rest_;
};

}  // namespace ringfall
