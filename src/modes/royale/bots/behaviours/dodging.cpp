#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/sidestep.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length traffic_berth = metres(3);

class Hazards {
public:
    void add(const Hazard& hazard) {
        if (count_ < list_.size()) list_[count_++] = hazard;
    }
    std::span<const Hazard> all() const { return std::span(list_).first(count_); }

private:
    std::array<Hazard, 8> list_;
    std::size_t count_ = 0;
};

Hazards hazards_around(Turn& turn) {
    Hazards hazards;
    const auto add_thrown = [&](KindId kind, Vec2 place, Seconds from) {
        const Throwable& throwable = *turn.gear()[kind].throwable;
        if (throwable.damage > 0 && within(place, turn.position(), throwable.radius + metres(15)))
            hazards.add({{place, throwable.radius}, {}, from});
    };
    for (const Cloud& cloud : turn.view.clouds) add_thrown(cloud.kind, cloud.position, seconds(1));
    // In the heat of a fight, half of all grenades go unnoticed.
    for (const Grenade& grenade : turn.view.grenades) {
        if (grenade.resting != 0 && turn.mind.fixed_chance(grenade.id, percent(50)))
            add_thrown(grenade.kind, grenade.position.xy(), sidestep_time);
    }
    for (const Sighting& enemy : turn.view.enemies) {
        const bool approaches = dot(turn.position() - enemy.foot.xy(), enemy.velocity) > 0;
        if (!enemy.own || enemy.status != Status::riding || !approaches) continue;
        hazards.add({{enemy.foot.xy(), traffic_berth}, enemy.velocity});
        turn.wake_in(seconds(1));
    }
    return hazards;
}

}  // namespace

bool dodge_hazards(Turn& turn) {
    const Hazards hazards = hazards_around(turn);
    if (hazards.all().empty()) return false;
    const Vec2 position = turn.position();
    const Vec2 way = turn.self().moving != 0 ? turn.self().target - position : Vec2{};
    const Speed speed = times(turn.physique().speed, turn.context.rules.movement.sprint);
    if (peril(hazards.all(), position, {}) == 0 &&
        peril(hazards.all(), position, with_length(way, speed)) == 0)
        return false;
    const Angle heading = bearing(way != Vec2{} ? way : position - hazards.all()[0].area.center);
    const Vec2 velocity = sidestep_velocity(hazards.all(), position, speed, heading, [&](Vec2 to) {
        return turn.router->clear_walk(position, to, turn.physique().radius);
    });
    if (velocity == Vec2{}) {
        stand(turn, Gait::run);
    } else {
        step_to(turn, position + scale(velocity, sidestep_time, one), Gait::sprint);
    }
    turn.wake_in(seconds(1));
    return true;
}

}  // namespace ringfall::royale
