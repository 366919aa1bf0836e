#pragma once

#include "core/hash.hpp"
#include "engine/state/record.hpp"

namespace ringfall {

inline constexpr std::size_t max_block_ticks = 1 << 16;
inline constexpr std::size_t max_block_records = 1 << 20;  // of commands, and of events

// The commands, or the events, of consecutive ticks.
struct RecordsByTick {
    std::vector<Record> records;
    std::vector<std::size_t> starts{0};  // of each tick's records, and the end of the last

    void add_tick(std::span<const Record> added) {
        records.insert(records.end(), added.begin(), added.end());
        starts.push_back(records.size());
    }
    std::span<const Record> operator[](std::size_t tick) const {
        return std::span(records).subspan(starts[tick], starts[tick + 1] - starts[tick]);
    }
};

// The content of a TICK chunk. A tick's commands are those of the step that led to it.
struct TickBlock {
    std::vector<Hash> hashes;
    RecordsByTick commands;
    RecordsByTick events;
};

std::string encode_block(const TickBlock& block, const Schema& schema);
TickBlock decode_block(std::string_view content, std::size_t ticks, const Schema& schema);

// Without decoding the rest.
std::vector<Hash> decode_hashes(std::string_view content, std::size_t ticks);

}  // namespace ringfall
