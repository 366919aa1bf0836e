#include "engine/control/external_bots.hpp"

namespace ringfall {

void ExternalBots::begin(const Match& match, Seed seed, Seats seats) {
    perception_ = mode_->make_perception(match, seed, seats);
    // The stream's name decides the seeds that released bots are sent, so it stays.
    for (std::size_t i = 0; i < bots_.size(); ++i)
        bots_[i]->begin(match.tick(), Random::stream(seed, "guest", i).next());
}

void ExternalBots::decide(const Match& match, std::vector<Command>& commands) {
    for (const AgentId agent : perception_->wake(match)) {
        ExternalBot& bot = *bots_[seating_->external_bot_of.at(agent)];
        const ObservationRows observation = perception_->observation_rows(match, agent);
        perception_->sleep(agent, bot.think(match.tick(), agent, observation, commands));
    }
}

void ExternalBots::end(const Match& match) {
    for (const std::unique_ptr<ExternalBot>& bot : bots_) bot->end(match);
}

}  // namespace ringfall
