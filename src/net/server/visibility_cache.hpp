#pragma once

#include <atomic>
#include <deque>

#include "modes/royale/perception/surroundings.hpp"
#include "net/server/area.hpp"
#include "net/server/sound_log.hpp"

namespace ringfall::net {

// Perception at the pace of updates, and what all updates of one tick share. It only reads the
// world, and must be refreshed at tick 0 and after each step. What one team sees never depends on
// what another has asked, so different teams may ask on different threads.
class VisibilityCache {
public:
    // Of a living agent.
    struct Presence {
        Player player;
        Vec3 eye;
        Length visible_range = 0;
        Ratio magnification = one;
        Tick moved = 0;  // when the eye last did
        bool fighting = false;
        bool airborne = false;  // and so sees nobody
    };

    VisibilityCache(const royale::World& world, int rings);

    void refresh();

    const royale::World& world() const { return world_; }
    const AreaGrid& grid() const { return grid_; }
    const Presence& presence(AgentId agent) const { return presences_[agent]; }
    const SoundLog& sounds() const { return sounds_; }
    std::span<const News> news() const { return news_; }  // since tick 0

    // Each region of a split push has its own, since they keep an index. There is one at first.
    void make_regions(int count);
    royale::Surroundings& surroundings(int region) { return surroundings_[region]; }

    // When the match last roused the agent.
    Tick woken(AgentId agent) const { return woken_[agent]; }

    // Whether the rules let one living agent see another now. One who is near and hidden may be
    // heard instead.
    bool sees(AgentId viewer, AgentId target);

    // Whether the terrain was clear between them when sees() last had to look.
    bool had_line(AgentId viewer, AgentId target) const {
        return clear_[viewer * presences_.size() + target] != 0;
    }

private:
    void note_bodies();
    bool is_clear_upward(AgentId lower, AgentId higher);
    void listen_for_steps(AgentId listener, AgentId walker);

    const royale::World& world_;
    AreaGrid grid_;
    std::vector<AreaGrid::Member> members_;
    std::vector<Presence> presences_;
    // By viewer, then target. A line over the terrain holds until one of its ends moves.
    std::vector<std::uint8_t> clear_;
    std::vector<Tick> traced_;
    // The line from the lower id to the higher, as one atomic number: 2 * (the tick at which it was
    // traced + 1), plus 1 if it was clear. 0 is a line that was never traced.
    std::vector<std::atomic<std::int32_t>> upward_;
    std::vector<Tick> woken_;
    royale::Hearing hearing_;
    SoundLog sounds_;
    std::deque<royale::Surroundings> surroundings_;
    std::vector<News> news_;
};

}  // namespace ringfall::net
