#include "modes/royale/state/body_index.hpp"

namespace ringfall::royale {
namespace {

constexpr int crowd = 200;       // candidates of one search
constexpr int most_strips = 16;  // that a search of finer ones may cross
constexpr Length least_radius = metres(1);

}  // namespace

void BodyIndex::forget() {
    tiles_made_at_ = never;
    for (Level& level : levels_) level.made_at = never;
}

void BodyIndex::renew_all(const Places& places) {
    if (places.count <= most_to_scan) {
        slack_of_tiles(places);
        return;
    }
    for (Level& level : levels_) slack_of(level, places);
}

void BodyIndex::renew_tiles(const Places& places) {
    tiles_.fill(places.count, places.xs, places.ys);
    tiles_made_at_ = places.odometer;
}

Vec2 BodyIndex::slack_of(Level& level, const Places& places) {
    if (places.odometer - level.made_at >= level.strips.side() / 8) {
        level.strips.fill(places.count, places.xs, places.ys);
        level.made_at = places.odometer;
    }
    const Length drift = narrow(places.odometer - level.made_at);
    return {drift, drift};
}

BodyIndex::Choice BodyIndex::choose_strips(const Places& places, Vec2 low, Vec2 high) {
    Choice choice;
    for (Level& level : levels_) {
        if (choice.strips != nullptr &&
            (choice.candidates <= crowd || high.y - low.y > most_strips * level.strips.side()))
            break;
        const Vec2 slack = slack_of(level, places);
        choice = {&level.strips, slack, level.strips.candidates(low - slack, high + slack)};
    }
    return choice;
}

Length BodyIndex::radius_among_many(const Places& places, Vec2 center, Length reach) {
    for (; reach > 2 * least_radius; reach /= 2) {
        const Vec2 corner{reach, reach};
        if (choose_strips(places, center - corner, center + corner).candidates <= crowd) break;
    }
    return reach;
}

}  // namespace ringfall::royale
