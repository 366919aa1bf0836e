#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/fixed.hpp"

namespace ringfall {

struct ExportRequest {
    std::vector<std::string> inputs;   // replays, or else results stores
    std::filesystem::path path;        // its extension picks the format
    std::optional<std::string> table;  // SQLite takes all by default; CSV and JSON Lines, the main
    Seconds step = seconds(5);         // between samples of a replay's state
};

struct Exported {
    std::map<std::string, std::size_t> rows;  // by table
    std::vector<std::string> warnings;
};

// With several inputs, a table has the columns of them all, and "file". The output appears only
// once it is whole.
Exported export_files(const ExportRequest& request);

}  // namespace ringfall
