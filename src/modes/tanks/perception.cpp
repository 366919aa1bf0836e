#include "modes/tanks/perception.hpp"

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

ObservationRows observation_rows(const Match& match, AgentId agent) {
    const Observation view = observe(match);
    const std::int32_t tick_rate = match.scenario().tick_rate;
    ObservationRows observation;
    observation.add("self", *std::ranges::find(view.tanks, agent, &Tank::id));
    observation.list("tanks", view.tanks);
    observation.list("bullets", view.bullets, [tick_rate](const Bullet& bullet) {
        return BulletNow{bullet, flight_of(bullet, tick_rate).position};
    });
    return observation;
}

}  // namespace

std::unique_ptr<Perception> make_perception(const Match& /*match*/, Seed /*seed*/, Seats seats) {
    return make_timed_perception(seats, observation_rows);
}

}  // namespace ringfall::tanks
