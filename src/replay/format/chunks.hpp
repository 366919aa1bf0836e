#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/fixed.hpp"
#include "core/hash.hpp"
#include "replay/fault.hpp"

// The container of a replay: a signature, compressed and checksummed chunks, and an index.
// docs/replay-format.md specifies it.

namespace ringfall {

inline constexpr std::string_view replay_signature = "\x89RFR\r\n\x1a\n";
inline constexpr std::size_t max_chunk_bytes = std::size_t{64} << 20;  // once decompressed

enum class ChunkKind { header, map, ticks, keyframe, result, index, unknown };

struct Chunk {
    ChunkKind kind = ChunkKind::unknown;
    Tick first = 0;  // the ticks that it is about, inclusive
    Tick last = 0;
    std::size_t offset = 0;  // in the file
    std::size_t content_bytes = 0;
    std::size_t stored_bytes = 0;
};

using ByteSink = std::function<void(std::string_view)>;

// Hands each chunk to the sink whole, and never goes back.
class ChunkWriter {
public:
    explicit ChunkWriter(ByteSink sink);

    void add(ChunkKind kind, Tick first, Tick last, std::string_view content);

    // Adds the index, without which a file is incomplete.
    void finish();

private:
    ByteSink sink_;
    std::vector<Chunk> chunks_;
    std::size_t size_ = 0;
    Hash checksum_ = 0;
};

// For the bytes that a ChunkWriter hands over at once.
bool is_ticks_chunk(std::string_view bytes);

struct ChunkScan {
    std::vector<Chunk> chunks;  // those before any damage, without the index
    std::optional<ReplayError> damage;
    Hash checksum = 0;  // the last; each covers all of the file before it
};

ChunkScan scan_chunks(std::string_view file);

std::string content_of(const Chunk& chunk, std::string_view file);

}  // namespace ringfall
