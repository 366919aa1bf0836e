#include "modes/cells/bots/hunter.hpp"

#include "modes/cells/bots/pounce.hpp"

namespace ringfall::cells {
namespace {

// The mass of a cell of this radius, in millionths of the agent's.
Area worth_of(const Hunt& hunt, Length radius) {
    const Area ratio = std::min<Area>(Area{radius} * 1000 / hunt.seen.self.radius, 1000);
    return square(ratio);
}

// Pellets in the lane that it would sweep, the nearer the better.
void score_pellets(const Hunt& hunt, Scores& scores) {
    const Sighting& me = hunt.me;
    if (!hunt.settings.can_eat(me.radius, hunt.settings.pellets.radius)) return;
    constexpr int unit_bits = 14;
    constexpr Spokes axes = spokes_of(1 << unit_bits);
    const Length reach = hunt.grazing_reach();
    Scores sums{};
    for (const Vec2 pellet : hunt.seen.pellets) {
        const Vec2 offset = pellet - me.position;
        if (!within({}, offset, reach)) continue;
        const auto dots = dots_with(axes, offset);
        for (int i = 0; i < directions / 2; ++i) {
            const Area ahead = dots[i] >> unit_bits;
            const Area aside = std::abs(dots[(i + directions / 4) % (directions / 2)]) >> unit_bits;
            const Length nearness = pick(aside < me.radius, narrow(reach - std::abs(ahead)), 0);
            const Length behind = pick(ahead < 0, nearness, 0);
            sums[i] += nearness - behind;
            sums[i + directions / 2] += behind;
        }
    }
    const Area worth = worth_of(hunt, hunt.settings.pellets.radius) + 1;
    for (int i = 0; i < directions; ++i) scores[i] += sums[i] * worth / reach;
}

// Adds `worth` straight toward the goal, and less by the cosine to either side.
void score_toward(const Hunt& hunt, Vec2 goal, Area worth, Scores& scores) {
    constexpr Spokes axes = spokes_of(one);
    const Vec2 way = with_length(goal - hunt.me.position, one);
    for (int i = 0; i < directions; ++i) scores[i] += worth * dot(way, axes[i]) / square(one);
}

// A part of its worth, which falls off with the gap.
Area lure_of(const Hunt& hunt, Vec2 position, Length radius) {
    const Sighting& me = hunt.me;
    const Length gap = std::max(0, distance(me.position, position) - me.radius);
    const Length near = me.radius / 4 + 1;
    return worth_of(hunt, radius) * near / (near + gap);
}

// Prey is faster than its hunter, so a chase is not worth all of it.
void score_prey(const Hunt& hunt, Scores& scores) {
    for (const Sighting& prey : hunt.seen.enemies) {
        if (!hunt.settings.can_eat(hunt.me.radius, prey.radius)) continue;
        const Area lure = lure_of(hunt, prey.position, prey.radius) / 2;
        score_toward(hunt, place_to_meet(hunt, prey), lure, scores);
    }
}

void score_safe_viruses(const Hunt& hunt, Scores& scores) {
    const Length radius = hunt.settings.viruses.radius;
    if (!hunt.skills.minds_viruses || !hunt.settings.can_eat(hunt.me.radius, radius)) return;
    if (hunt.fears_viruses(hunt.me.radius)) return;
    // One at a time, or it would settle between two. Of equally near ones, any order picks the
    // same.
    const auto nearest = std::ranges::min_element(hunt.seen.viruses, {}, [&](Vec2 virus) {
        return std::tuple(distance_squared(virus, hunt.me.position), virus.x, virus.y);
    });
    if (nearest != hunt.seen.viruses.end())
        score_toward(hunt, *nearest, lure_of(hunt, *nearest, radius), scores);
}

// Penalises the places within the margin, fully at its depth. No move is longer than the stride.
void score_hazard(Vec2 offset, const Spokes& moves, Length stride, Length edge, Length margin,
                  Area loss, Scores& scores) {
    if (!within({}, offset, edge + margin + stride)) return;
    for (int i = 0; i < directions; ++i) {
        if (!within(offset, moves[i], edge + margin)) continue;
        const Area depth = Area{edge + margin - distance(offset, moves[i])} * 100 / margin;
        scores[i] -= loss * square(std::min<Area>(depth, 10'000)) / square(100);
    }
}

void score_dangers(const Hunt& hunt, const Sighting& own, Scores& scores) {
    constexpr Seconds horizon = milliseconds(350);
    const Settings& settings = hunt.settings;
    const auto is_predator = [&](const Sighting& enemy) {
        return settings.can_eat(enemy.radius, own.radius);
    };
    const bool fears_viruses = hunt.fears_viruses(own.radius);
    if (!fears_viruses && std::ranges::none_of(hunt.seen.enemies, is_predator)) return;
    const Length stride = hunt.covered(own.radius, horizon);
    Spokes moves = spokes_of(stride);
    if (const Map& map = *hunt.scenario.map; !all_on_map(map, own.position, stride)) {
        for (Vec2& move : moves) move = map.clamp(own.position + move) - own.position;
    }
    const Area loss = worth_of(hunt, own.radius);

    for (const Sighting& enemy : hunt.seen.enemies) {
        if (!is_predator(enemy)) continue;
        const Vec2 offset = enemy.position - own.position;
        const Length bite = enemy.radius + hunt.covered(enemy.radius, horizon);
        score_hazard(offset, moves, stride, bite, stride + own.radius, loss, scores);
        const Length half = hunt.halved(enemy.radius);
        if (!settings.can_eat(half, own.radius)) continue;
        score_hazard(offset, moves, stride, 0, half + settings.throw_of(half) + stride, loss / 2,
                     scores);
    }
    if (!fears_viruses) return;
    for (const Vec2 virus : hunt.seen.viruses)
        score_hazard(virus - own.position, moves, stride, own.radius, stride / 2 + 1, loss, scores);
}

// There is no food beyond the edge, and no way out.
void score_edges(const Hunt& hunt, Scores& scores) {
    const Sighting& me = hunt.me;
    const Length reach = me.radius + hunt.covered(me.radius, milliseconds(350));
    const Map& map = *hunt.scenario.map;
    if (all_on_map(map, me.position, reach)) return;
    const Spokes probes = spokes_of(reach);
    const Area cost = 2 * worth_of(hunt, hunt.settings.pellets.radius) + 100;
    for (int i = 0; i < directions; ++i) {
        if (!map.contains(me.position + probes[i])) scores[i] -= cost;
    }
}

// Each includes those before it.
enum class Concern { food, prey, danger };

Scores scores_up_to(Concern concern, const Hunt& hunt, int course) {
    Scores scores{};
    score_pellets(hunt, scores);
    score_safe_viruses(hunt, scores);
    score_edges(hunt, scores);
    scores[course] += worth_of(hunt, hunt.settings.pellets.radius) / 4;  // fresh ground lies ahead
    if (concern >= Concern::prey) score_prey(hunt, scores);
    if (concern < Concern::danger) return scores;
    for (const Sighting& own : hunt.seen.own) score_dangers(hunt, own, scores);
    return scores;
}

}  // namespace

Scores hunter_scores(const Hunt& hunt, int course) {
    return scores_up_to(Concern::danger, hunt, course);
}

Reason hunter_reason(const Hunt& hunt, int course) {
    const auto choice = [&](Concern concern) {
        return best_direction(scores_up_to(concern, hunt, course), course);
    };
    const int unafraid = choice(Concern::prey);
    if (choice(Concern::danger) != unafraid) return {"To keep away from a larger cell or a virus"};
    return {unafraid != choice(Concern::food) ? "To catch a smaller cell" : "To find food"};
}

}  // namespace ringfall::cells
