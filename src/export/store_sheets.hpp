#pragma once

#include <filesystem>

#include "export/sheet.hpp"

namespace ringfall {

// The tables of a results store that tell of its matches, in the order of the seeds. Each row has
// the match's name in place of the store's own id.
void write_store_sheets(const std::filesystem::path& path, const SheetSink& sink);

}  // namespace ringfall
