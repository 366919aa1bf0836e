#include "net/client/interpolation.hpp"

namespace ringfall::net {
namespace {

constexpr Micros longest_guess = 250 * millisecond;

Moment stamp_of(const ClientSnapshot::Version& version) {
    return Moment{version.tick} * royale::delay_steps;
}

Vec2 velocity_of(const Player& player) {
    return scale(player.velocity, Player::speed_step, 1);
}

}  // namespace

std::optional<InterpolatedPlayer> interpolate(const ClientSnapshot::Track& track, Moment moment,
                                              std::int32_t tick_rate) {
    auto next = track.versions.end();
    while (next != track.versions.begin() && stamp_of(*(next - 1)) > moment) --next;
    if (next == track.versions.begin() || (next - 1)->gone) return std::nullopt;
    const Player before = *Entities::as<Player>((next - 1)->entity);
    const Vec2 from = unpack_point(before.place);
    const Moment a_second = Moment{tick_rate} * royale::delay_steps;
    Moment start = stamp_of(*(next - 1));

    if (next == track.versions.end() || next->gone) {
        const Moment since = std::min(moment - start, moment_of(longest_guess, tick_rate));
        return InterpolatedPlayer{before, from + scale(velocity_of(before), since, a_second),
                                  velocity_of(before)};
    }
    const Player after = *Entities::as<Player>(next->entity);
    const Vec2 way = unpack_point(after.place) - from;
    const Moment end = stamp_of(*next);
    // Nothing is sent of one who stands still, so when it set off is worked out from its speed.
    if (before.velocity == Vec2{}) {
        const Speed speed = length(velocity_of(after));
        const Moment under_way = speed == 0 ? 0 : length(way) * a_second / speed;
        start = std::max(start, end - std::max<Moment>(under_way, royale::delay_steps));
        if (moment < start) return InterpolatedPlayer{before, from};
    }
    const Moment span = end - start;
    return InterpolatedPlayer{before, from + scale(way, moment - start, span), velocity_of(after)};
}

}  // namespace ringfall::net
