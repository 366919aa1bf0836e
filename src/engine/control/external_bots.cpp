#include "engine/control/external_bots.hpp"

#include <stdexcept>

namespace ringfall {
namespace {

class MixedBots final : public Bots {
public:
    MixedBots(std::unique_ptr<Bots> own, Host host)
        : own_(std::move(own)), host_(std::move(host)) {}

    void begin(const Match& match, Seed seed) override {
        own_->begin(match, seed);
        host_.begin(match, seed);
    }

    void decide(const Match& match, std::vector<Command>& commands) override {
        own_->decide(match, commands);
        host_.seating().drop_guests_commands(commands);
        host_.decide(match, commands);
    }

    void end(const Match& match) override { host_.end(match); }

    void adopt(const Match& /*played*/, const BotConfig& /*bot_config*/,
               std::optional<Seed> /*seed*/) override {
        throw std::logic_error("a fork must host its guests itself");
    }

private:
    std::unique_ptr<Bots> own_;
    Host host_;
};

}  // namespace

std::vector<AgentId> Seating::agents() const {
    std::vector<AgentId> all;
    all.reserve(seat_of.size());
    for (const auto& entry : seat_of) all.push_back(entry.first);
    return all;
}

void Seating::drop_guests_commands(std::vector<Command>& commands) const {
    std::erase_if(commands, [this](const Command& command) { return is_a_guests(command); });
}

void Host::begin(const Match& match, Seed seed) {
    if (guests_.empty()) return;
    perception_ = mode_->make_perception(match, seed, seating_->agents());
    for (std::size_t i = 0; i < guests_.size(); ++i)
        guests_[i]->begin(match.tick(), Random::stream(seed, "guest", i).next());
}

void Host::decide(const Match& match, std::vector<Command>& commands) {
    if (guests_.empty()) return;
    for (const AgentId agent : perception_->wake(match)) {
        ExternalBot& guest = *guests_[seating_->seat_of.at(agent)];
        const ObservationRows observation = perception_->observation_rows(match, agent);
        perception_->sleep(agent, guest.think(match.tick(), agent, observation, commands));
    }
}

void Host::end(const Match& match) {
    for (const std::unique_ptr<ExternalBot>& guest : guests_) guest->end(match);
}

std::unique_ptr<Bots> with_guests(std::unique_ptr<Bots> own, Host host) {
    return std::make_unique<MixedBots>(std::move(own), std::move(host));
}

}  // namespace ringfall
