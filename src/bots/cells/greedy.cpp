#include "bots/cells/greedy.hpp"

#include "sim/cells/rules.hpp"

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
    const int shift = 63 - octave_bits - std::countl_zero(bits);
    return nearness_table[(static_cast<std::uint64_t>(shift) << octave_bits) + (bits >> shift)];
}

void add_nearness(Scores& sums, const Spokes& probes, Vec2 offset) {
    for (int i = 0; i < directions; ++i) sums[i] += nearness(distance_squared(offset, probes[i]));
}

}  // namespace

Scores greedy_scores(const Observation& seen, const Greed& greed, const Scenario& scenario) {
    const Settings& settings = settings_of(scenario);
    const Sighting& me = seen.largest;
    const Area ahead = std::min<Area>(Area{me.radius} * greed.radii_ahead / one, metres(32'000));
    const Spokes probes = spokes_of(narrow(ahead));

    Scores food{};
    Scores prey{};
    Scores predators{};
    if (settings.can_eat(me.radius, settings.pellets.radius)) {
        for (const Vec2 pellet : seen.pellets) add_nearness(food, probes, pellet - me.position);
    }
    for (const Sighting& enemy : seen.enemies) {
        const Vec2 offset = enemy.position - me.position;
        if (settings.can_eat(me.radius, enemy.radius)) add_nearness(prey, probes, offset);
        if (settings.can_eat(enemy.radius, me.radius)) add_nearness(predators, probes, offset);
    }

    Scores scores{};
    for (int i = 0; i < directions; ++i) {
        scores[i] = food[i] * greed.food + prey[i] * greed.prey + predators[i] * greed.predator;
        if (!scenario.map->contains(me.position + probes[i])) scores[i] += greed.off_map * one_point;
    }
    return scores;
}

}  // namespace ringfall::cells
