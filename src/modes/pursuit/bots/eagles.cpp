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
    const Seconds trust = guarded ? 0 : steady ? an_age : seconds(1);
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
    const std::span<const Sighting> brood = brood_of(turn.view, hen);
    return !brood.empty() && turn.nearest(Role::eagle, brood.back().position) != &turn.self();
}

}  // namespace

Steer chase(const Turn& turn) {
    const Sighting* chick = turn.nearest(Role::chick, turn.self().position);
    if (chick == nullptr) return turn.rest();
    return turn.steer(bearing(chick->position - turn.self().position));
}

Steer hunt(const Turn& turn, bool in_pack) {
    const std::vector<Sighting>& birds = turn.view.birds;
    Mind& mind = turn.mind;
    const auto find_prey = [&]() -> std::size_t {
        return std::ranges::find(birds, mind.prey, &Sighting::id) - birds.begin();
    };
    const bool rethinks = find_prey() == birds.size() || turn.view.tick >= mind.rethink;
    if (rethinks) {
        mind.prey = choose_prey(turn, in_pack);
        mind.rethink = turn.view.tick + turn.scenario.tick_rate;
    }
    if (mind.prey == none) return turn.rest();

    const std::size_t prey = find_prey();
    const std::optional<std::size_t> hen = guardian_of(turn, prey);
    if (hen && !(in_pack && busy_with_a_mate(turn, *hen)))
        return turn.steer(break_through(turn, *hen, rethinks));
    return turn.steer(strike(turn, birds[prey], hen.has_value()));
}

}  // namespace ringfall::pursuit
