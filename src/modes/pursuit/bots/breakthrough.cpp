#include "modes/pursuit/bots/breakthrough.hpp"

#include "modes/pursuit/bots/flock.hpp"

namespace ringfall::pursuit {
namespace {

constexpr int rehearsal_rate = 4;  // steps a second
constexpr Seconds rehearsal_time = seconds(16);

// A rough copy of the eagle, the hen and the head and tail of her chain.
struct Rehearsal {
    const Map* map;
    const Settings* rules;
    Sighting eagle;
    Sighting hen;
    std::array<Sighting, 8> chicks;
    std::size_t count = 0;
    Seconds stalled = 0;  // against her wings, or in a corner

    void move(Sighting& bird, const Steer& order) const {
        const Angle most = bird.turn_rate / rehearsal_rate;
        const Angle turned = std::clamp(turn_between(bird.heading, order.course), -most, most);
        bird.velocity = polar(bird.heading + turned / 2, times(bird.speed, order.pace));
        bird.heading = wrapped(bird.heading + turned);
        bird.position = place_after(*map, bird, one / rehearsal_rate);
    }

    void step(Angle course) {
        const Steer guarding =
            guard_against(*map, *rules, hen, eagle, chicks[count - 1].position, count);
        const Vec2 before = eagle.position;
        move(eagle, {eagle.id, course, one});
        move(hen, guarding);
        if (within(eagle.position, hen.position, rules->wingspan / 2) &&
            dot(eagle.velocity, hen.position - before) > 0) {
            eagle.position = before;
        }
        if (within(eagle.position, before, eagle.speed / rehearsal_rate / 2))
            stalled += one / rehearsal_rate;
        Vec2 ahead = hen.position;
        for (Sighting& chick : std::span(chicks).first(count)) {
            const Length gap = distance(ahead, chick.position);
            const Length stride = std::min(gap - rules->spacing, chick.speed / rehearsal_rate);
            if (stride > 0)
                chick.position = chick.position + scale(ahead - chick.position, stride, gap);
            ahead = chick.position;
        }
    }

    Vec2 nearest_chick() const {
        return std::ranges::min(std::span(chicks).first(count), {},
                                [&](const Sighting& chick) {
                                    return distance_squared(chick.position, eagle.position);
                                })
            .position;
    }
};

// Lower is better: the time of a capture, or else far more, by how firmly the hen keeps control.
[[gnu::flatten]] Area rehearse(Rehearsal scene, Gambit gambit, Area to_beat) {
    constexpr Area failure = Area{4} * longest_time;
    constexpr Seconds beat = one / rehearsal_rate;
    const Sighting& eagle = scene.eagle;
    const Length wing = scene.rules->wingspan / 2;
    const Length reach = scene.rules->capture_radius;
    Area weakest = longest_time;
    for (Seconds time = 0; time < rehearsal_time && time < to_beat; time += beat) {
        const Vec2 chick = scene.nearest_chick();
        if (within(eagle.position, chick, times(reach, percent(90))))
            return time + 3 * scene.stalled;
        if (gambit.press <= 0 && time % seconds(1) == 0) {
            const Seconds her_lead =
                approach(eagle, chick, reach).time - time_to_close(scene.hen, wing, chick);
            weakest = std::min<Area>(weakest, her_lead + time / 2);
        }
        scene.step(course_of(gambit, eagle, scene.hen, wing, chick));
        gambit.press -= beat;
    }
    // To hover may keep it near the chicks, but leads nowhere.
    return failure + weakest + Area{10} * scene.stalled;
}

}  // namespace

Seconds time_to_close(const Sighting& hen, Length wing, Vec2 place) {
    const Length way = distance(hen.position, place) - wing;
    if (way <= 0) return 0;
    const Angle off = std::abs(turn_between(hen.heading, bearing(place - hen.position)));
    // She gains ground while she makes the last eighth of a turn.
    return time_to_cover(way, hen.speed) +
           time_to_cover(std::max(0, off - full_turn / 8), hen.turn_rate);
}

Angle course_round(const Sighting& eagle, const Sighting& hen, Length wing, Vec2 goal, int side) {
    const Vec2 to_goal = goal - eagle.position;
    const Vec2 to_hen = hen.position - eagle.position;
    const Angle direct = bearing(to_goal);
    if (wing == 0 || dot(to_goal, to_goal) < dot(to_hen, to_hen)) return direct;
    const Length berth = times(wing, percent(115));
    const Length tangent =
        narrow(square_root(std::max<Area>(0, dot(to_hen, to_hen) - square(berth))));
    const Angle covered = bearing({tangent, berth});
    const Angle at_hen = bearing(to_hen);
    const Angle off = turn_between(at_hen, direct);
    if (std::abs(off) >= covered) return direct;
    if (side == 0) side = off + turn_between(at_hen, eagle.heading) < 0 ? -1 : 1;
    return wrapped(at_hen + side * covered);
}

Angle course_of(const Gambit& gambit, const Sighting& eagle, const Sighting& hen, Length wing,
                Vec2 goal) {
    const Angle at_hen = bearing(hen.position - eagle.position);
    // Against her wings it only turns away, since a change of mind would keep it there.
    if (within(eagle.position, hen.position, times(wing, percent(101))))
        return wrapped(at_hen + half_turn);
    if (gambit.press > 0) return wrapped(at_hen + gambit.feint);
    return course_round(eagle, hen, wing, goal, gambit.side);
}

Gambit best_gambit(const Turn& turn, std::size_t hen, const Gambit& current) {
    Rehearsal scene{&turn.map(), &turn.rules, turn.self(), turn.view.birds[hen]};
    const std::span<const std::size_t> brood = turn.survey.brood_of(hen);
    scene.count = std::min(brood.size(), scene.chicks.size());
    for (std::size_t i = 0; i < scene.count; ++i)
        scene.chicks[i] = turn.view.birds[i + 1 < scene.count ? brood[i] : brood.back()];
    if (scene.count == 0) return {};

    Gambit best = current;
    Area least = rehearse(scene, current, INT64_MAX);
    const auto consider = [&](const Gambit& gambit) {
        const Area score = rehearse(scene, gambit, least);
        if (score >= least) return;
        best = gambit;
        least = score;
    };
    // The side that it already heads for comes first, so that ties favour neither.
    const Angle at_hen = bearing(scene.hen.position - scene.eagle.position);
    const int near_side = turn_between(at_hen, scene.eagle.heading) < 0 ? -1 : 1;
    for (const int side : {near_side, -near_side}) {
        consider({0, 0, side});
        for (const Seconds press : {seconds(1), seconds(2), seconds(6)}) {
            consider({press, 0, side});                           // pin her, and swerve late
            consider({press, -side * full_turn / 8, side});       // draw her to the other side
            consider({press, side * full_turn * 17 / 36, side});  // fly off for a new run
        }
    }
    return best;
}

}  // namespace ringfall::pursuit
