#include "serve/security/crypto.hpp"

#include <sodium.h>

#include "io/input_file.hpp"
#include "io/text.hpp"

namespace ringfall::serve {
namespace {

static_assert(sizeof(SecretKey) == crypto_auth_KEYBYTES);
static_assert(sizeof(SecretKey) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);
static_assert(sizeof(Nonce) == crypto_aead_chacha20poly1305_ietf_NPUBBYTES);
static_assert(tag_bytes == crypto_aead_chacha20poly1305_ietf_ABYTES);

constexpr std::size_t shortest_secret = 16;
constexpr std::size_t longest_secret = 4096;

// Each way to a key or a random number comes through here first.
void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) fail("cannot start libsodium");
}

}  // namespace

SecretKey random_key() {
    start_sodium();
    SecretKey key;
    randombytes_buf(key.data(), key.size());
    return key;
}

std::uint64_t random_number() {
    start_sodium();
    std::uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number;
}

SecretKey key_from_file(const std::filesystem::path& path) {
    start_sodium();
    const std::string content = read_file(path, longest_secret);
    const ByteView secret = as_bytes(trimmed(content));
    if (secret.size() < shortest_secret) {
        fail(
            "{}: found {} bytes; allowed: a secret of {} or more, as from `head -c 32 "
            "/dev/urandom`",
            path.string(), secret.size(), shortest_secret);
    }
    SecretKey key;
    crypto_generichash(key.data(), key.size(), secret.data(), secret.size(), nullptr, 0);
    return key;
}

std::string hex_of(ByteView bytes) {
    std::string text(bytes.size() * 2 + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

std::optional<SecretKey> key_from_hex(std::string_view text) {
    start_sodium();
    SecretKey key;
    std::size_t size = 0;
    const int status =
        sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), nullptr, &size, nullptr);
    return status == 0 && size == key.size() ? std::optional(key) : std::nullopt;
}

std::string sign(const SecretKey& key, std::string_view purpose, std::string_view text) {
    const std::string message = fmt::format("{}\n{}", purpose, text);
    std::array<std::uint8_t, crypto_auth_BYTES> signature{};
    crypto_auth(signature.data(), as_bytes(message).data(), message.size(), key.data());
    return hex_of(signature);
}

bool same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

void encrypt(const SecretKey& key, const Nonce& nonce, ByteView header, Bytes& text) {
    const std::size_t size = text.size();
    text.resize(size + tag_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(text.data(), nullptr, text.data(), size,
                                              header.data(), header.size(), nullptr, nonce.data(),
                                              key.data());
}

bool decrypt(const SecretKey& key, const Nonce& nonce, ByteView header, Bytes& text) {
    if (text.size() < tag_bytes) return false;
    const int status = crypto_aead_chacha20poly1305_ietf_decrypt(
        text.data(), nullptr, nullptr, text.data(), text.size(), header.data(), header.size(),
        nonce.data(), key.data());
    text.resize(text.size() - tag_bytes);
    return status == 0;
}

}  // namespace ringfall::serve
