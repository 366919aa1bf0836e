#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace ringfall {

inline constexpr std::size_t default_file_limit = std::size_t{256} << 20;

// All bytes of a file or a pipe. Fails, naming the path, if it is missing, a folder, unreadable or
// longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path,
                      std::size_t max_bytes = default_file_limit);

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

// Without the mark that some editors put before UTF-8. Fails on UTF-16.
std::string_view without_byte_order_mark(std::string_view text);

// The start of a file's text in quotes, with anything unprintable escaped: safe for a message.
std::string excerpt(std::string_view text);

}  // namespace ringfall
