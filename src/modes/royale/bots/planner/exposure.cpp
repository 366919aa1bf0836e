#include "modes/royale/bots/planner/exposure.hpp"

namespace ringfall::royale {
namespace {

constexpr int trip_parts = 8;

// 137.5 degrees: successive points of a sunflower, which covers a disc evenly.
constexpr Angle golden_angle = 25'033;

}  // namespace

Seconds time_to_cover(Length distance, Speed speed) {
    if (distance <= 0) return 0;
    if (speed <= 0) return endless_trip;
    return narrow(
        std::min<std::int64_t>(divide_rounded(std::int64_t{distance} * one, speed), endless_trip));
}

// Follows the walker's distance beyond the edge, taking it as linear between samples.
Seconds exposure_of(const Trip& trip, const ZoneView& zone, std::int32_t tick_rate) {
    const std::int64_t ticks = to_ticks(trip.duration, tick_rate);
    // The circle only blends between two, so what is inside both is inside throughout.
    const Circle first = zone.at(trip.start);
    const Circle last = zone.at(trip.start + ticks);
    const auto safe = [&](Vec2 point) {
        return contains(first, point, trip.inset) && contains(last, point, trip.inset);
    };
    if (safe(trip.from) && safe(trip.to)) return 0;

    const auto beyond = [&](int part) -> std::int64_t {
        const Circle circle = zone.at(trip.start + ticks * part / trip_parts);
        const Vec2 walker = trip.from + scale(trip.to - trip.from, part, trip_parts);
        return distance(walker, circle.center) + trip.inset - circle.radius;
    };
    std::int64_t outside = 0;  // in ten-thousandths of a part
    std::int64_t before = beyond(0);
    for (int part = 1; part <= trip_parts; ++part) {
        const std::int64_t after = beyond(part);
        const std::int64_t worst = std::max(before, after);
        if (worst > 0)
            outside += std::min(before, after) >= 0 ? one : worst * one / std::abs(after - before);
        before = after;
    }
    return scale(trip.duration, outside, std::int64_t{trip_parts} * one);
}

Tick latest_start(Trip trip, const ZoneView& zone, std::int32_t tick_rate) {
    Tick safe = trip.start;
    if (exposure_of(trip, zone, tick_rate) > 0) return safe;
    for (Tick late = zone.end_tick; late - safe > tick_rate;) {
        trip.start = safe + (late - safe) / 2;
        (exposure_of(trip, zone, tick_rate) == 0 ? safe : late) = trip.start;
    }
    return safe;
}

NextZoneEstimate::NextZoneEstimate(const BotContext& context, const ZoneView& zone,
                                   const std::optional<RevealedCircle>& revealed)
    : context_(&context), radius_(zone.to.radius) {
    const std::vector<Phase>& phases = context.rules.circles->phases;
    if (zone.phase >= std::ssize(phases)) return;
    phase_ = &phases[zone.phase];
    if (revealed) {
        anchor_ = centers_[count_++] = revealed->circle.center;
        return;
    }
    // A centre that the scenario fixes is as unknown to players as a drawn one.
    const Length slack =
        phase_->moving ? any_length.high : std::max(0, zone.to.radius - phase_->end_radius);
    const Length reach = std::min(times(zone.to.radius, *phase_->spread), slack);
    const Vec2 centroid = context.map.center_of(context.map.regions().mainland_centroid());
    anchor_ = phase_->around == Phase::Anchor::land ? clamp_into({zone.to.center, slack}, centroid)
                                                    : zone.to.center;
    for (int i = 0; i < std::ssize(centers_); ++i) {
        const auto radius = square_root(square(reach) / (2 * std::ssize(centers_)) * (2 * i + 1));
        const Vec2 center = anchor_ + polar(i * golden_angle, narrow(radius));
        if (context.map.walkable(context.map.cell_at(center))) centers_[count_++] = center;
    }
    if (count_ == 0) centers_[count_++] = anchor_;
}

// Woods, slopes and rivers can make a walk twice as long. It is exposed for as long as it would
// then outlast the phase, and for more of a detour the smaller the circle that it starts in.
std::int64_t NextZoneEstimate::expected_cost(Vec2 place, Speed speed, Length detour) const {
    if (count_ == 0) return 0;
    const PlannerSettings& planner = context_->planner;
    const Length ring = times(phase_->end_radius, planner.ring);
    std::int64_t travel = 0;
    std::int64_t exposure = 0;
    for (int i = 0; i < count_; ++i) {
        if (detour == 0 && within(place, centers_[i], ring)) continue;
        const Length way = std::max(0, distance(place, centers_[i]) - ring) + detour;
        const Seconds time = time_to_cover(way, speed);
        travel += time;
        exposure +=
            std::max<std::int64_t>(0, std::int64_t{time} * 2 - phase_->wait - phase_->shrink);
    }
    const Seconds astray = time_to_cover(scale(detour, detour, Area{detour} + radius_ + 1), speed);
    const std::int64_t damage = (exposure / count_ + astray) * phase_->dps / one;
    return (damage * planner.caution + travel / count_ * planner.travel_weight) / one;
}

}  // namespace ringfall::royale
