#pragma once

#include <array>
#include <string_view>

namespace ringfall::net {

enum class Cheat { speed, fire_rate, aim, timestamps };
inline constexpr std::array<std::string_view, 4> cheat_names{"speed", "fire_rate", "aim",
                                                             "timestamps"};

// Why the server flags a player.
enum class Suspicion { fast_clock, fast_trigger, false_timestamps, headshots, aim_snaps };
inline constexpr std::array<std::string_view, 5> suspicion_names{
    "fast_clock", "fast_trigger", "false_timestamps", "headshots", "aim_snaps"};

using Suspicions = std::array<bool, suspicion_names.size()>;

}  // namespace ringfall::net
