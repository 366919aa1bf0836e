#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ringfall::tiled {

// The four bits above an id flip and turn the tile.
inline constexpr std::uint32_t max_tile_id = 0x0FFF'FFFF;
inline constexpr std::uint32_t flipped_horizontally = 0x8000'0000;
inline constexpr std::uint32_t flipped_vertically = 0x4000'0000;
inline constexpr std::uint32_t flipped_diagonally = 0x2000'0000;  // applied before the other two

// A rectangle of tiles: a chunk of an infinite map, or a whole layer.
struct Chunk {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> listed;  // the ids, where the file lists them
    std::string base64;                 // or else their encoding, unpacked only when needed
    std::string compression;
};

// The chunk's global tile ids, row by row and with their flip bits. 0 is no tile.
std::vector<std::uint32_t> tiles_of(const Chunk& chunk);

}  // namespace ringfall::tiled
