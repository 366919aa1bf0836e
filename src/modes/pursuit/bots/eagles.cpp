#include "modes/pursuit/bots/eagles.hpp"

#include "modes/pursuit/bots/breakthrough.hpp"
#include "modes/pursuit/bots/flock.hpp"
#include "modes/pursuit/bots/prey.hpp"

namespace ringfall::pursuit {
namespace {

// Heads for where the chick will be, round any hen on the way.
Angle strike(const Turn& turn, const Sighting& chick, bool guarded) {
    const Sighting& self = turn.self();
    Mind& mind = turn.mind;
    const bool steady = std::exchange(mind.prey_heading, chick.heading) == chick.heading;
    const Seconds trust = guarded ? 0 : steady ? longest_time : seconds(1);
    const Interception meeting = intercept(turn.map(), self, chick, slack_of(turn.rules), trust);
    if (meeting.way.turns_away) {
        // A chain circles with the eagle, and would hold one that only just turned away in orbit.
        const Seconds run_up = guarded ? time_to_cover(turning_radius(self), self.speed) : 0;
        if (turn.view.tick >= mind.run_up)
            mind.run_up = turn.view.tick + turn.scenario.ticks(run_up);
        return meeting.way.course;
    }
    if (turn.view.tick < mind.run_up) return self.heading;
    const Sighting* hen = turn.nearest(Role::hen, self.position);
    if (hen == nullptr) return meeting.way.course;
    return course_round(self, *hen, turn.rules.wingspan / 2, meeting.point, 0);
}

Angle break_through(const Turn& turn, std::size_t hen, bool rethinks) {
    const Sighting& self = turn.self();
    Gambit& gambit = turn.mind.gambit;
    if (rethinks) gambit = best_gambit(turn, hen, gambit);
    const Vec2 goal = turn.nearest(Role::chick, self.position)->position;
    const Angle course =
        course_of(gambit, self, turn.view.birds[hen], turn.rules.wingspan / 2, goal);
    gambit.press = std::max(0, gambit.press - one / turn.scenario.tick_rate);
    return course;
}

// She can face only the eagle that is nearest to her last chick.
bool busy_with_a_mate(const Turn& turn, std::size_t hen) {
    const Sighting* threat = threat_to(turn, turn.survey.brood_of(hen));
    return threat != nullptr && threat != &turn.self();
}

}  // namespace

Steer chase(const Turn& turn) {
    const Sighting* chick = turn.nearest(Role::chick, turn.self().position);
    if (chick == nullptr) return turn.rest();
    return turn.steer(bearing(chick->position - turn.self().position));
}

Steer hunt(const Turn& turn, bool in_pack) {
    Mind& mind = turn.mind;
    const bool rethinks = turn.view.find(mind.prey) == nullptr || turn.view.tick >= mind.rethink;
    if (rethinks) {
        mind.prey = choose_prey(turn, in_pack);
        mind.rethink = turn.view.tick + turn.scenario.tick_rate;
    }
    if (mind.prey == none) return turn.rest();

    const Sighting* prey = turn.view.find(mind.prey);
    const std::optional<std::size_t> hen = turn.survey.guardian_of(prey - turn.view.birds.data());
    if (hen && !(in_pack && busy_with_a_mate(turn, *hen)))
        return turn.steer(break_through(turn, *hen, rethinks));
    return turn.steer(strike(turn, *prey, hen.has_value()));
}

}  // namespace ringfall::pursuit
