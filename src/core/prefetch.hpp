#pragma once

#include <cstddef>

namespace ringfall {

// Starts loading a value that will soon be read, so that several such waits overlap.
template <class Value>
[[gnu::always_inline]] inline void prefetch(const Value& value) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t at = 0; at < sizeof value; at += cache_line)
        __builtin_prefetch(reinterpret_cast<const std::byte*>(&value) + at);
    __builtin_prefetch(reinterpret_cast<const std::byte*>(&value) + sizeof value - 1);
}

}  // namespace ringfall
