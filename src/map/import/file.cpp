#include "map/import/file.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "core/error.hpp"

namespace ringfall {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void fail_to_read(const std::filesystem::path& path, int code) {
    if (code == ENOENT) fail("{}: no such file", path.string());
    if (code == EISDIR) fail("{}: found a folder; expected a file", path.string());
    fail("{}: cannot be read: {}", path.string(), std::generic_category().message(code));
}

// The bytes of the first character, or 0 for a control character or anything but UTF-8.
std::size_t printable_size(std::string_view text) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(text[at]); };
    const std::size_t size = std::countl_one(byte(0));
    if (size == 0) return byte(0) >= ' ' && byte(0) <= '~' ? 1 : 0;
    if (size == 1 || size > 4 || size > text.size()) return 0;
    std::uint32_t code = byte(0) & (0x7FU >> size);
    for (std::size_t at = 1; at < size; ++at) {
        if (std::countl_one(byte(at)) != 1) return 0;
        code = code << 6 | (byte(at) & 0x3FU);
    }
    const std::uint32_t least = size == 2 ? 0xA0 : size == 3 ? 0x800 : 0x1'0000;
    return code >= least && code <= 0x10'FFFF && (code < 0xD800 || code > 0xDFFF) ? size : 0;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
    if (!file) fail_to_read(path, errno);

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
    }
    return bytes;
}

std::string_view without_byte_order_mark(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        fail("found UTF-16 text; save it as UTF-8");
    }
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "'";
    while (!text.empty() && shown.size() <= longest) {
        const std::size_t size = printable_size(text);
        shown += size > 0 ? std::string(text.substr(0, size))
                          : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text[0]));
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return shown + (text.empty() ? "'" : "...'");
}

}  // namespace ringfall
