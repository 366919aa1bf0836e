#pragma once

#include <cstdint>

// How the royale's rules have changed between releases. Old rules are kept, so that old replays
// verify. Rules ask for these flags, and never for a revision's number.

namespace ringfall::royale {

inline constexpr std::int32_t latest_revision = 2;

struct RuleFlags {
    // Reviving a mate and opening a crate need a clear line, as picking up an item does.
    bool reach_needs_clear_line = false;

    // The default of "map.walls".
    bool houses_have_walls = false;

    // Bodies on foot and vehicles cannot share a place.
    bool solid_bodies = false;

    // Rounds that a magazine, and items that a backpack, no longer holds are taken out.
    bool gear_limits_last = false;

    // Driving and getting out interrupt a task as walking does, and a driver stops to begin one.
    bool driving_interrupts_tasks = false;

    // Lag compensation forgets the body of one who has died.
    bool poses_end_with_life = false;

    // A blow from the victim's own side does not take a kill from an enemy who earned it.
    bool own_side_cannot_deny_kills = false;

    // One who returns aims for where the zone will be, away from enemies, and the zone hurts nobody
    // in the air.
    bool safe_returns = false;
    // One who leaves a plane at altitude 0 lands at once, whatever move it was given aboard.
    bool ground_jump_ends_move = false;
};

constexpr RuleFlags flags_of_revision(std::int32_t revision) {
    const bool since_2 = revision >= 2;
    return {.reach_needs_clear_line = since_2,
            .houses_have_walls = since_2,
            .solid_bodies = since_2,
            .gear_limits_last = since_2,
            .driving_interrupts_tasks = since_2,
            .poses_end_with_life = since_2,
            .own_side_cannot_deny_kills = since_2,
            .safe_returns = since_2,
            .ground_jump_ends_move = since_2};
}

}  // namespace ringfall::royale
