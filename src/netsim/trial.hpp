#pragma once

#include "engine/control/runner.hpp"
#include "lab/run/workers.hpp"
#include "netsim/figures.hpp"
#include "scenario/game.hpp"

namespace ringfall::net {

inline constexpr int most_clients = 1000;

// The game as a server plays it: with lag compensation, and for no longer than `duration`.
// A game that cannot be played over the network is an Error.
GamePtr networked(const Game& game, const std::string& name, std::optional<Seconds> duration = {});

// A client cannot play a policy, whose encoder reads the match itself.
void require_scripted_bots(const Game& game);

// One room for each seed, `workers.jobs` at a time. Rooms share the map and its path tables, and
// nothing that changes. The watcher sees the first room's match.
Figures play_rooms(const Game& game, lab::SeedRange seeds, const Setup& setup,
                   const lab::Workers& workers = {.jobs = 1}, const Watcher& watch = {});

}  // namespace ringfall::net
