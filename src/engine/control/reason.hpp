#pragma once

#include <string_view>

#include "engine/state/ids.hpp"

namespace ringfall {

// Why a built-in bot acts as it does, in a player's words. It is for people only: no bot reads it.
struct Reason {
    std::string_view text;  // a literal, in which "{}" stands for the subject's name
    AgentId subject = none;

    friend bool operator==(const Reason&, const Reason&) = default;
};

// Of the bots that every mode has.
inline constexpr Reason idle_reason{"This bot never acts"};
inline constexpr Reason random_reason{"This bot acts at random"};
inline constexpr Reason waypoints_reason{"To visit its waypoints, and then stay at the last"};

}  // namespace ringfall
