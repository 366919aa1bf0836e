#include "lab/studies/compare.hpp"

#include "lab/fixtures.hpp"
#include "lab/run/variations.hpp"
#include "support/games.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

Sample sample_of(const Game& game, SeedRange seeds) {
    Sample sample({.step = 10});
    play_in_order(game, {seeds}, {1}, [&](const MatchRecord& match) { sample.add(match); });
    return sample;
}

const Change& duration_in(const Comparison& comparison) {
    return *std::ranges::find(comparison.changes, "duration", &Change::name);
}

}  // namespace

TEST_CASE("batches of one scenario on disjoint seeds rarely flag anything") {
    const GamePtr game = testing::game_from(testing::closing_zone);
    int flagged = 0;
    for (Seed first = 0; first < 2000; first += 50) {
        const Comparison comparison = compare(sample_of(*game, {first, first + 24}),
                                              sample_of(*game, {first + 25, first + 49}));
        REQUIRE(!comparison.paired);
        if (std::ranges::any_of(comparison.changes, &Change::significant)) ++flagged;
    }
    CHECK(flagged <= 6);  // of 40; at a rate of 5%, more happen once in 300 times
}

TEST_CASE("a third wait that is 30 s shorter is found, and pairing sharpens it") {
    const testing::Scratch scratch;
    Variations scenario(scratch.write("zone.json", testing::closing_zone), {});
    const GamePtr shorter = scenario.build(std::vector<std::string>{"circles.phases.2.wait=10"});
    const Sample before = sample_of(*scenario.build({}), {1, 60});
    const Comparison paired = compare(before, sample_of(*shorter, {1, 50}));
    CHECK(paired.paired);
    CHECK(paired.matches_a == 50);
    CHECK(paired.changed.count == 50);
    CHECK(duration_in(paired).significant);
    const Estimate sharp = duration_in(paired).difference.delta;
    CHECK(*sharp.value == near(-30, 1));

    const Estimate blunt =
        duration_in(compare(before, sample_of(*shorter, {61, 120}))).difference.delta;
    CHECK(*blunt.high - *blunt.low > 2 * (*sharp.high - *sharp.low));

    const Comparison same = compare(before, before);
    CHECK(same.changed.count == 0);
    CHECK(std::ranges::none_of(same.changes, &Change::significant));
}
