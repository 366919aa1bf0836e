#include "engine/control/lookout.hpp"

namespace ringfall {
namespace {

class PlainLookout final : public Lookout {
public:
    PlainLookout(std::span<const AgentId> agents, Briefing (*its_brief)(const Match&, AgentId))
        : brief_(its_brief) {
        for (const AgentId agent : agents) alarms_[agent] = 0;
    }

    std::span<const AgentId> wake(const Match& match) override {
        awake_.clear();
        for (const auto& [agent, alarm] : alarms_) {
            if (alarm <= match.tick() && match.summary(agent).alive()) awake_.push_back(agent);
        }
        return awake_;
    }

    Briefing brief(const Match& match, AgentId agent) override { return brief_(match, agent); }
    void sleep(AgentId agent, Tick until) override { alarms_[agent] = until; }

private:
    Briefing (*brief_)(const Match&, AgentId);
    std::map<AgentId, Tick> alarms_;
    std::vector<AgentId> awake_;
};

}  // namespace

std::unique_ptr<Lookout> make_plain_lookout(std::span<const AgentId> agents,
                                            Briefing (*brief)(const Match&, AgentId)) {
    return std::make_unique<PlainLookout>(agents, brief);
}

}  // namespace ringfall
