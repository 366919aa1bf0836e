#include "modes/cells/bots/greedy.hpp"

#include "modes/cells/mode.hpp"

namespace ringfall::cells {
namespace {

// 1 / (d + 1) is looked up by the leading bits of d squared, which spares a root and a division for
// each of some 500 terms of a decision.
constexpr int octave_bits = 6;
constexpr int octave_steps = 1 << octave_bits;

constexpr std::int64_t root_by_bits(std::int64_t value) {
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << 30; bit > 0; bit /= 2) {
        if (square(root + bit) <= value) root += bit;
    }
    return root;
}

// By how far d squared is shifted to leave octave_bits + 1, and then by what is left.
constexpr auto nearness_table = [] {
    std::array<std::int32_t, std::size_t{57} * octave_steps> table{};
    for (int shift = 0; shift < 56; ++shift) {
        for (std::int64_t left = octave_steps; left < std::int64_t{2} * octave_steps; ++left) {
            const std::int64_t middle = (left << shift) + (std::int64_t{1} << shift) / 2;
            table[(shift << octave_bits) + left] =
                narrow(one_point * one / (root_by_bits(middle) + one));
        }
    }
    return table;
}();

std::int32_t nearness(Area distance_squared) {
    const auto bits = static_cast<std::uint64_t>(distance_squared) | octave_steps;
    const auto shift = static_cast<std::uint64_t>(63 - octave_bits - std::countl_zero(bits));
    return nearness_table[(shift << octave_bits) + (bits >> shift)];
}

// By the law of cosines, in which opposite probes share a term. No probe is longer than the
// first, so no square comes out negative.
void add_scores(Scores& scores, std::int64_t weight, const Spokes& probes, Vec2 from,
                std::span<const Vec2> things) {
    const Area reach_squared = dot(probes[0], probes[0]);
    for (const Vec2 thing : things) {
        const Vec2 offset = thing - from;
        const Area base = dot(offset, offset) + reach_squared;
        const auto terms = dots_with(probes, offset + offset);
        for (int i = 0; i < directions / 2; ++i) {
            scores[i] += weight * nearness(base - terms[i]);
            scores[i + directions / 2] += weight * nearness(base + terms[i]);
        }
    }
}

Length probe_reach(const Sighting& me, const Greed& greed) {
    return narrow(std::min<Area>(Area{me.radius} * greed.radii_ahead / one, metres(32'000)));
}

}  // namespace

Scores greedy_scores(const Observation& seen, const Greed& greed, const Scenario& scenario) {
    const Settings& settings = settings_of(scenario);
    const Sighting& me = seen.largest;
    const Spokes probes = spokes_of(probe_reach(me, greed));

    Scores scores{};
    if (settings.can_eat(me.radius, settings.pellets.radius))
        add_scores(scores, greed.food, probes, me.position, seen.pellets);
    for (const Sighting& enemy : seen.enemies) {
        const std::int32_t weight = settings.can_eat(me.radius, enemy.radius)   ? greed.prey
                                    : settings.can_eat(enemy.radius, me.radius) ? greed.predator
                                                                                : 0;
        if (weight != 0) add_scores(scores, weight, probes, me.position, {&enemy.position, 1});
    }
    if (all_on_map(*scenario.map, me.position, probe_reach(me, greed))) return scores;
    for (int i = 0; i < directions; ++i) {
        if (!scenario.map->contains(me.position + probes[i]))
            scores[i] += greed.off_map * one_point;
    }
    return scores;
}

Tick ticks_to_probe(const Observation& seen, const Greed& greed, const Scenario& scenario) {
    const Sighting& me = seen.largest;
    const Speed speed = std::max(settings_of(scenario).speed_at(me.radius), one);
    // Rounding down to a long tick would have it choose again well short of its food.
    constexpr Area moments_a_second = 20;
    const Area moments = std::max(probe_reach(me, greed) - me.radius, 0) * moments_a_second / speed;
    return narrow(divide_up(moments * scenario.tick_rate, moments_a_second));
}

bool sees_predator(const Observation& seen, const Scenario& scenario) {
    return std::ranges::any_of(seen.enemies, [&](const Sighting& enemy) {
        return settings_of(scenario).can_eat(enemy.radius, seen.largest.radius);
    });
}

}  // namespace ringfall::cells
