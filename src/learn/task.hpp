#pragma once

#include "engine/bots/learning/encoder.hpp"
#include "learn/rewards.hpp"
#include "scenario/game.hpp"

namespace ringfall::learn {

// A game, and which of its agents the caller drives. All matches of an environment share it.
struct Task {
    GamePtr game;
    std::vector<AgentId> agents;             // in the caller's order, which is that of its arrays
    std::unique_ptr<const Encoder> encoder;  // each match has a copy
    RewardEvents rewards;

    const Spaces& spaces() const { return encoder->spaces(); }
};

using TaskPtr = std::shared_ptr<const Task>;

// The scenario is a file, a shipped one's name or a replay. Each override is a PATH=VALUE. Each
// name is that of an agent, of an entry of "agents" or of a team; with none, every agent is driven.
TaskPtr load_task(const std::string& scenario, std::span<const std::string> overrides,
                  std::span<const std::string> names);

// The agents, features, actions and reward terms, by name.
Json describe_task(const Task& task);

}  // namespace ringfall::learn
