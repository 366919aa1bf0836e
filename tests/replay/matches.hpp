#pragma once

#include "play/golden.hpp"
#include "replay/replay.hpp"
#include "support/catch.hpp"

// Small matches to record, and ways to spoil their replays.

namespace testing {

// Six bots under a closing zone; it lasts between 100 and 600 ticks.
ringfall::GamePtr small_game(const std::vector<std::string>& overrides = {});

// Several blocks and keyframes even in a short match.
inline constexpr ringfall::RecordOptions dense{.keyframe_ticks = 40, .block_ticks = 25};

std::vector<ringfall::GoldenMatch> golden_matches();

// The file with its chunks' contents edited, and every checksum right.
using ChunkEdit = std::function<void(const ringfall::Chunk&, std::string& content)>;
std::string with_chunks_edited(const std::string& file, const ChunkEdit& edit);
std::string with_header_edited(const std::string& file,
                               const std::function<void(ringfall::Json&)>& edit);

// The same for the block that holds a tick, and the tick's place in it.
using BlockEdit = std::function<void(ringfall::TickBlock&, std::size_t place)>;
std::string with_tick_edited(const std::string& file, ringfall::Tick tick, const BlockEdit& edit);

// One cell that is one unit too high over a range of ticks, in the replay though not in the match.
struct Plant {
    ringfall::TickRange ticks;
    std::size_t table = 0;
    std::size_t cell = 0;
};

// Records a match as another build might have: under this header, perhaps with a fault.
std::string record_as(const ringfall::Header& header, const ringfall::Game& game,
                      const ringfall::RecordOptions& options, const Plant& plant = {});

}  // namespace testing
