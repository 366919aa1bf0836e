#pragma once

#include <deque>

#include "modes/royale/bots/config.hpp"

namespace ringfall::royale {

// One thread's routers: one for each width of body that needs paths of its own.
class Routers {
public:
    // Null for a bot that finds no paths.
    Router* of(const RoyaleBotConfig& bot_config, AgentId agent) {
        const std::size_t group = bot_config.context().scenario.roster[agent].group;
        if (group < by_group_.size() && by_group_[group] != nullptr) return by_group_[group];
        if (!bot_config.choice_of(agent).finds_paths()) return nullptr;
        const NavData& nav_data =
            nav_data_of(bot_config.level(), bot_config.context().physique(agent).radius);
        by_group_.resize(std::max(by_group_.size(), group + 1));
        const auto found = std::ranges::find(routers_, &nav_data, &Router::nav_data);
        return by_group_[group] =
                   found != routers_.end() ? &*found : &routers_.emplace_back(nav_data);
    }

private:
    std::deque<Router> routers_;
    std::vector<Router*> by_group_;
};

}  // namespace ringfall::royale
