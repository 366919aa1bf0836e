#include "modes/tanks/lookout.hpp"

#include <algorithm>

#include "engine/scenario/scenario.hpp"
#include "modes/tanks/flight.hpp"
#include "modes/tanks/observation.hpp"

namespace ringfall::tanks {
namespace {

struct BulletNow {
    static constexpr std::string_view name = "bullet";
    Bullet bullet;
    Vec2 position;

    void declare(Fields& f) const {
        bullet.declare(f);
        f.add("position", position);
    }
};

Briefing brief(const Match& match, AgentId agent) {
    const Observation view = observe(match);
    const std::int32_t tick_rate = match.scenario().tick_rate;
    Briefing briefing;
    briefing.one("self", *std::ranges::find(view.tanks, agent, &Tank::id));
    briefing.list("tanks", view.tanks);
    briefing.list("bullets", view.bullets, [tick_rate](const Bullet& bullet) {
        return BulletNow{bullet, flight_of(bullet, tick_rate).position};
    });
    return briefing;
}

}  // namespace

std::unique_ptr<Lookout> make_lookout(const Match& /*match*/, Seed /*seed*/,
                                      std::span<const AgentId> agents) {
    return make_plain_lookout(agents, brief);
}

}  // namespace ringfall::tanks
