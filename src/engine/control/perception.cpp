#include "engine/control/perception.hpp"

namespace ringfall {
namespace {

class TimedPerception final : public Perception {
public:
    TimedPerception(Seats seats, ObservationRows (*its_rows)(const Match&, AgentId))
        : observation_rows_(its_rows) {
        for (const AgentId agent : seats) alarms_[agent] = 0;
    }

    std::span<const AgentId> wake(const Match& match) override {
        awake_.clear();
        for (const auto& [agent, alarm] : alarms_) {
            if (alarm <= match.tick() && match.summary(agent).alive()) awake_.push_back(agent);
        }
        return awake_;
    }

    ObservationRows observation_rows(const Match& match, AgentId agent) override {
        return observation_rows_(match, agent);
    }
    void sleep(AgentId agent, Tick until) override { alarms_[agent] = until; }

private:
    ObservationRows (*observation_rows_)(const Match&, AgentId);
    std::map<AgentId, Tick> alarms_;
    std::vector<AgentId> awake_;
};

}  // namespace

std::unique_ptr<Perception> make_timed_perception(Seats seats,
                                                  ObservationRows (*observation_rows)(const Match&,
                                                                                      AgentId)) {
    return std::make_unique<TimedPerception>(seats, observation_rows);
}

}  // namespace ringfall
