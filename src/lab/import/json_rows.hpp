#pragma once

#include "lab/import/sheet.hpp"

namespace ringfall::lab {

bool is_json(std::string_view text);

// JSON Lines, or one JSON list of objects. Nested values get names such as "position.x".
Sheet read_json_rows(std::string_view text);

}  // namespace ringfall::lab
