#pragma once

#include <string_view>

// A replay that was converted from another game's log. It has no rules to play, so every tick of
// the log is a keyframe.

namespace ringfall {

inline constexpr std::string_view converted_mode = "log";

// Beside the log's own tables, these hold its positions as they lie on the map.
inline constexpr std::string_view drawn_agents_table = "drawn_agents";
inline constexpr std::string_view drawn_marks_table = "drawn_marks";

}  // namespace ringfall
