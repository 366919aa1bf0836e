#pragma once

#include "logs/drawing.hpp"
#include "logs/stored_field.hpp"
#include "replay/format/chunks.hpp"

namespace ringfall::logs {

struct ConvertOptions {
    std::int32_t tick_rate = 20;
    std::array<std::string, 2> position;  // the columns of x and y; empty to find them by name
};

struct Conversion {
    LogSummary summary;
    std::int64_t tick_offset = 0;  // a tick of the log, less that of the replay
    Tick ticks = 0;                // the replay's last
    std::vector<std::string> tables;
    std::vector<StoredField> fields;
    Drawing drawing;
};

// Writes a replay with a keyframe for each tick of the log, which it reads twice.
Conversion convert_log(const std::string& path, Columns& columns, const ConvertOptions& options,
                       const ByteSink& sink);

}  // namespace ringfall::logs
