#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "net/wire/bytes.hpp"

// All that the server asks of libsodium.

namespace ringfall::serve {

using net::Bytes;
using net::ByteView;

using SecretKey = std::array<std::uint8_t, 32>;

SecretKey random_key();
std::uint64_t random_number();

// The hash of a file's bytes, which may be of any kind but must be too many to guess.
SecretKey key_from_file(const std::filesystem::path& path);

std::string hex_of(ByteView bytes);
std::optional<SecretKey> key_from_hex(std::string_view text);

// HMAC-SHA-512-256, in hexadecimal. A signature for one purpose is none for another.
std::string sign(const SecretKey& key, std::string_view purpose, std::string_view text);

// It takes as long wherever the first difference is.
bool same_secret(std::string_view a, std::string_view b);

// ChaCha20-Poly1305. No nonce may be used twice with one key. `header` is checked and not hidden.
using Nonce = std::array<std::uint8_t, 12>;
inline constexpr int tag_bytes = 16;
void encrypt(const SecretKey& key, const Nonce& nonce, ByteView header, Bytes& text);
bool decrypt(const SecretKey& key, const Nonce& nonce, ByteView header, Bytes& text);

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace ringfall::serve
