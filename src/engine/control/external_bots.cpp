#include "engine/control/external_bots.hpp"

#include "core/sort.hpp"

namespace ringfall {

void ExternalBots::begin(const Match& match, Seed seed, Seats seats) {
    perception_ = mode_->make_perception(match, seed, seats);
    // The stream's name decides the seeds that released bots are sent, so it stays.
    for (std::size_t i = 0; i < bots_.size(); ++i)
        bots_[i]->begin(match.tick(), Random::stream(seed, "guest", i).next());
}

void ExternalBots::decide(const Match& match, std::vector<Command>& commands) {
    std::vector<std::vector<ExternalThought>> thoughts(bots_.size());
    for (const AgentId agent : perception_->wake(match)) {
        thoughts[seating_->external_bot_of.at(agent)].push_back(
            {agent, perception_->observation_rows(match, agent)});
    }
    std::vector<Command> given;
    for (std::size_t bot = 0; bot < bots_.size(); ++bot) {
        bots_[bot]->think(match, thoughts[bot], given);
        for (const ExternalThought& thought : thoughts[bot])
            perception_->sleep(thought.agent, thought.next);
    }
    // How the agents are shared out among programs makes no difference to the match.
    sort_by(given, agent_of);
    commands.insert(commands.end(), given.begin(), given.end());
}

void ExternalBots::end(const Match& match) {
    for (const std::unique_ptr<ExternalBot>& bot : bots_) bot->end(match);
}

}  // namespace ringfall
