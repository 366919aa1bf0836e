#include "replay/format/chunks.hpp"

#include <algorithm>

#include <zstd.h>

#include "replay/format/bytes.hpp"

namespace ringfall {
namespace {

constexpr std::array<std::string_view, 6> chunk_tags{"HEAD", "LAND", "TICK",
                                                     "KEYF", "DONE", "INDX"};
constexpr std::size_t frame_bytes = 20;
constexpr std::size_t word_bytes = 8;  // of a checksum, and of the file's last word
constexpr int compression_level = 1;   // 3 takes twice as long, for files 3% smaller

std::string_view tag_of(ChunkKind kind) {
    return chunk_tags.at(static_cast<std::size_t>(kind));
}

Hash checksum_of(std::string_view bytes, Hash previous) {
    return hash_of({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, previous);
}

Hash word_at(std::string_view file, std::size_t offset) {
    return ByteReader(file.substr(offset)).fixed<Hash>();
}

std::size_t end_of(const Chunk& chunk) {
    return chunk.offset + frame_bytes + chunk.stored_bytes + word_bytes;
}

void put_title(std::string& out, std::string_view tag, Tick first, Tick last) {
    out += tag;
    put_fixed<std::uint32_t>(out, first);
    put_fixed<std::uint32_t>(out, last);
}

// A file that has its end was not cut, whatever a damaged length says.
bool ends_with_index(std::string_view file) {
    const std::uint64_t offset = word_at(file, file.size() - word_bytes);
    return offset < file.size() && file.substr(offset, 4) == tag_of(ChunkKind::index);
}

Chunk read_chunk(std::string_view file, std::size_t offset) {
    Chunk chunk{.offset = offset};
    if (file.size() - offset >= frame_bytes) {
        ByteReader frame(file.substr(offset));
        const auto* const tag = std::ranges::find(chunk_tags, frame.take(4));
        chunk.kind = static_cast<ChunkKind>(tag - chunk_tags.data());
        chunk.first = static_cast<Tick>(frame.fixed<std::uint32_t>());
        chunk.last = static_cast<Tick>(frame.fixed<std::uint32_t>());
        chunk.content_bytes = frame.fixed<std::uint32_t>();
        chunk.stored_bytes = frame.fixed<std::uint32_t>();
    }
    if (end_of(chunk) > file.size()) {
        if (ends_with_index(file)) fail(Fault::corrupt, "the chunk at byte {} is damaged", offset);
        fail(Fault::incomplete, "the file is cut short after {} bytes", file.size());
    }
    const std::string_view covered = file.substr(offset, frame_bytes + chunk.stored_bytes);
    if (checksum_of(covered, word_at(file, offset - word_bytes)) !=
        word_at(file, end_of(chunk) - word_bytes)) {
        fail(Fault::corrupt, "the chunk at byte {} fails its checksum", offset);
    }
    return chunk;
}

void check_index(std::string_view file, const Chunk& index, const std::vector<Chunk>& chunks) {
    std::string expected;
    for (const Chunk& chunk : chunks) {
        put_title(expected, file.substr(chunk.offset, 4), chunk.first, chunk.last);
        put_fixed<std::uint64_t>(expected, chunk.offset);
    }
    if (content_of(index, file) != expected) fail(Fault::corrupt, "the index is wrong");
    const std::size_t tail = file.size() - end_of(index);
    if (tail < word_bytes) fail(Fault::incomplete, "the file lacks its last bytes");
    if (tail > word_bytes || word_at(file, end_of(index)) != index.offset) {
        fail(Fault::corrupt, "the bytes after the index are wrong");
    }
}

void check_signature(std::string_view file) {
    if (file.starts_with(replay_signature)) return;
    if (file.empty()) fail(Fault::incomplete, "the file is empty");
    if (replay_signature.starts_with(file)) fail(Fault::incomplete, "the file is cut short");
    if (file.starts_with(replay_signature.substr(0, 4))) {
        fail(Fault::corrupt, "the signature is damaged; were line ends converted, as in text?");
    }
    if (file.starts_with("version https://git-lfs")) {
        fail(Fault::corrupt, "found a Git LFS pointer, not the replay; run git lfs pull");
    }
    fail(Fault::corrupt, "this is not a Ringfall replay");
}

}  // namespace

ChunkWriter::ChunkWriter(ByteSink sink)
    : sink_(std::move(sink)),
      size_(replay_signature.size()),
      checksum_(word_at(replay_signature, 0)) {
    sink_(replay_signature);
}

void ChunkWriter::add(ChunkKind kind, Tick first, Tick last, std::string_view content) {
    if (content.size() > max_chunk_bytes) {
        fail("the replay needs a {} chunk of {} bytes; allowed: up to {}", tag_of(kind),
             content.size(), max_chunk_bytes);
    }
    std::string stored(ZSTD_compressBound(content.size()), '\0');
    const std::size_t size = ZSTD_compress(stored.data(), stored.size(), content.data(),
                                           content.size(), compression_level);
    if (ZSTD_isError(size) != 0) fail("cannot compress: {}", ZSTD_getErrorName(size));

    std::string bytes;
    put_title(bytes, tag_of(kind), first, last);
    put_fixed(bytes, static_cast<std::uint32_t>(content.size()));
    put_fixed(bytes, static_cast<std::uint32_t>(size));
    bytes.append(stored, 0, size);
    checksum_ = checksum_of(bytes, checksum_);
    put_fixed(bytes, checksum_);
    sink_(bytes);
    chunks_.push_back({kind, first, last, size_});
    size_ += bytes.size();
}

bool is_ticks_chunk(std::string_view bytes) {
    return bytes.starts_with(tag_of(ChunkKind::ticks));
}

void ChunkWriter::finish() {
    std::string index;
    for (const Chunk& chunk : chunks_) {
        put_title(index, tag_of(chunk.kind), chunk.first, chunk.last);
        put_fixed<std::uint64_t>(index, chunk.offset);
    }
    std::string tail;
    put_fixed<std::uint64_t>(tail, size_);
    add(ChunkKind::index, 0, 0, index);
    sink_(tail);
}

ChunkScan scan_chunks(std::string_view file) {
    ChunkScan scan;
    try {
        check_signature(file);
        for (std::size_t offset = replay_signature.size();;) {
            const Chunk chunk = read_chunk(file, offset);
            offset = end_of(chunk);
            scan.checksum = word_at(file, offset - word_bytes);
            if (chunk.kind == ChunkKind::index) {
                check_index(file, chunk, scan.chunks);
                break;
            }
            scan.chunks.push_back(chunk);
        }
    } catch (const ReplayError& error) {
        scan.damage = error;
    }
    return scan;
}

std::string content_of(const Chunk& chunk, std::string_view file) {
    if (chunk.content_bytes > max_chunk_bytes) {
        fail(Fault::corrupt, "the chunk at byte {} claims {} bytes; allowed: up to {}",
             chunk.offset, chunk.content_bytes, max_chunk_bytes);
    }
    std::string content(chunk.content_bytes, '\0');
    const std::size_t size = ZSTD_decompress(content.data(), content.size(),
                                             &file[chunk.offset + frame_bytes], chunk.stored_bytes);
    if (size != content.size()) {
        fail(Fault::corrupt, "the chunk at byte {} does not decompress", chunk.offset);
    }
    return content;
}

}  // namespace ringfall
