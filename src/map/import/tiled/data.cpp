#include "map/import/tiled/data.hpp"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/error.hpp"
#include "io/base64.hpp"
#include "io/encoding.hpp"

namespace ringfall::tiled {
namespace {

using Bytes = std::vector<std::uint8_t>;

// These two never unpack more than `size` bytes, whatever the data claims.
Bytes from_deflate(Bytes packed, std::size_t size, std::string_view compression) {
    Bytes bytes(size + 1);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int either_header = 32;
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) fail("zlib cannot start");
    const int status = inflate(&stream, Z_FINISH);
    const std::string problem = stream.msg != nullptr ? stream.msg : "it is cut short";
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > size) fail("the {} data holds more than {} tiles", compression, size / 4);
    if (status != Z_STREAM_END) fail("the {} data is damaged: {}", compression, problem);
    return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t size) {
    Bytes bytes(size);
    const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        fail("the zstd data holds more than {} tiles", size / 4);
    }
    if (ZSTD_isError(result) != 0) fail("the zstd data is damaged: {}", ZSTD_getErrorName(result));
    bytes.resize(result);
    return bytes;
}

Bytes unpacked(const Chunk& chunk, std::size_t size) {
    Bytes bytes = from_base64(chunk.base64);
    if (chunk.compression.empty()) return bytes;
    if (chunk.compression == "zstd") return from_zstd(bytes, size);
    if (chunk.compression != "zlib" && chunk.compression != "gzip") {
        fail("found the compression {}; allowed: zlib, gzip, zstd or none",
             excerpt(chunk.compression));
    }
    return from_deflate(std::move(bytes), size, chunk.compression);
}

}  // namespace

std::vector<std::uint32_t> tiles_of(const Chunk& chunk) {
    const std::size_t count = static_cast<std::size_t>(chunk.columns) * chunk.rows;
    std::vector<std::uint32_t> tiles = chunk.listed;
    if (!chunk.base64.empty()) {
        const Bytes bytes = unpacked(chunk, count * 4);
        if (bytes.size() % 4 != 0)
            fail("found {} bytes of tiles; expected {}", bytes.size(), count * 4);
        tiles.resize(bytes.size() / 4);
        for (std::size_t i = 0; i < bytes.size(); ++i)
            tiles[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
    }
    if (tiles.size() != count) {
        fail("found {} tiles; expected {} x {}", tiles.size(), chunk.columns, chunk.rows);
    }
    return tiles;
}

}  // namespace ringfall::tiled
