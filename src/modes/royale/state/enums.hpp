#pragma once

#include "engine/state/ids.hpp"

// The royale's enums, each with the labels that replays and JSON show. Add new values at the end.

namespace ringfall::royale {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

// One who is `lifted` is on a zipline, or was thrown by a jump pad.
enum class Status : std::int32_t { standing, knocked, riding, falling, aboard, dead, lifted };
inline constexpr Names<7> status_names{"standing", "knocked", "riding", "falling",
                                       "aboard",   "dead",    "lifted"};

enum class Gait : std::int32_t { run, sprint, crouch };
inline constexpr Names<3> gait_names{"run", "sprint", "crouch"};

// Something that takes time. All but reloading need the agent to keep still and unhurt.
enum class Task : std::int32_t { idle, reload, use, revive, open, call };
inline constexpr Names<6> task_names{"idle", "reload", "use", "revive", "open", "call"};

enum class Part : std::int32_t { whole = none, head, torso, limb };
inline constexpr Names<3> part_names{"head", "torso", "limb"};

// A crate is announced, landed or opened; `contested` is only ever an event.
enum class CrateStage : std::int32_t { announced, landed, opened, contested };
inline constexpr Names<4> stage_names{"announced", "landed", "opened", "contested"};

enum class TimerKind : std::int32_t { death_cam_end, redeploy, airdrop };
inline constexpr Names<3> timer_kind_names{"death_cam_end", "redeploy", "airdrop"};

// Of the random streams, beside one for each agent.
enum class Purpose { zone, spawns, loot, flight, vehicles, airdrops, ties };
inline constexpr Names<7> purpose_names{"zone",     "spawns",   "loot", "flight",
                                        "vehicles", "airdrops", "ties"};

// View delays are in 256ths of a tick.
inline constexpr std::int32_t delay_steps = 256;

}  // namespace ringfall::royale
