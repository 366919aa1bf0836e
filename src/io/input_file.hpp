#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace ringfall {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

// All bytes of a file or a pipe. Fails, naming the path, if it is missing, a folder, unreadable or
// longer than `max_bytes`. Of one that does not start with `signature`, only the start is read.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = max_file_bytes,
                      std::string_view signature = {});

// Returns parse(the file's bytes), and puts the path before any error.
template <class Parse>
auto parse_file(const std::filesystem::path& path, Parse&& parse) {
    const std::string bytes = read_file(path);
    try {
        return parse(std::string_view{bytes});
    } catch (const Error& error) {
        fail("{}: {}", path.string(), error.what());
    }
}

// Of a file of any size; nothing if it cannot be read.
std::optional<Hash> hash_of_file(const std::filesystem::path& path);

// For telling formats apart. Empty for all but a plain file, since reading would empty a pipe.
std::string first_bytes(const std::filesystem::path& path);

}  // namespace ringfall
