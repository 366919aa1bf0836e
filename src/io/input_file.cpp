#include "io/input_file.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <system_error>
#include <vector>

#include "core/error.hpp"
#include "io/file_guard.hpp"
#include "platform/files.hpp"

namespace ringfall {
namespace {

[[noreturn]] void fail_to_read(const std::filesystem::path& path, int code) {
    if (code == ENOENT) fail("{}: no such file", path.string());
    if (code == EISDIR) fail("{}: found a folder; expected a file", path.string());
    fail("{}: cannot be read: {}", path.string(), std::generic_category().message(code));
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes,
                      std::string_view signature) {
    const platform::InputStream file = platform::open_for_reading(path);
    if (!file) fail_to_read(path, errno);
    note_input(path, signature);

    std::string bytes;
    std::error_code no_size;  // pipes have none
    const std::uintmax_t size = std::filesystem::file_size(path, no_size);
    if (!no_size) {
        if (size > max_bytes) {
            fail("{}: found {} bytes; allowed: up to {}", path.string(), size, max_bytes);
        }
        bytes.reserve(size);
    }
    std::vector<char> block(std::size_t{1} << 16);
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) fail_to_read(path, errno);
        if (count > max_bytes - bytes.size()) {
            fail("{}: found more than the {} bytes allowed", path.string(), max_bytes);
        }
        bytes.append(block.data(), count);
        if (!bytes.starts_with(signature)) break;
    }
    return bytes;
}

std::optional<Hash> hash_of_file(const std::filesystem::path& path) {
    const platform::InputStream file = platform::open_for_reading(path);
    if (!file) return std::nullopt;
    Hash hash = 0;
    std::vector<std::uint8_t> block(std::size_t{1} << 16);
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get()))
        hash = hash_of(std::span<const std::uint8_t>(block.data(), count), hash);
    return std::ferror(file.get()) == 0 ? std::optional(hash) : std::nullopt;
}

std::string first_bytes(const std::filesystem::path& path) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown)) return {};
    const platform::InputStream file = platform::open_for_reading(path);
    std::string bytes(128, '\0');
    bytes.resize(file ? std::fread(bytes.data(), 1, bytes.size(), file.get()) : 0);
    return bytes;
}

}  // namespace ringfall
