#pragma once

#include <map>

#include "replay/replay.hpp"

namespace ringfall {

struct ExportRequest {
    std::filesystem::path path;        // its extension picks the format
    std::optional<std::string> table;  // SQLite takes all by default; CSV and JSON Lines, events
    Tick step_ticks = 100;
};

struct Exported {
    std::map<std::string, std::size_t> rows;  // by table
    std::optional<std::string> warning;
};

// The file appears only once it is whole.
Exported export_replay(const Replay& replay, const ExportRequest& request);

}  // namespace ringfall
