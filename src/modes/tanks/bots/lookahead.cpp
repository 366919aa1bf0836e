#include "modes/tanks/bots/lookahead.hpp"

#include "engine/small_mode/boxes.hpp"

namespace ringfall::tanks {
namespace {

constexpr Tick doomed = -1;

// The moves from a place that fall no more than `slack` further behind the rim. Going outward keeps
// up with it, staying loses one move and going inward two.
int moves_within(int x, int y, int slack) {
    if (slack >= 2) return every_move;
    return (slack == 1 ? only(Move::stay) : 0) | (y <= 0 ? only(Move::up) : 0) |
           (y >= 0 ? only(Move::down) : 0) | (x <= 0 ? only(Move::left) : 0) |
           (x >= 0 ? only(Move::right) : 0);
}

// A bullet that is faster along an axis than the diamond grows leaves it for good after this tick.
// `offset` is from the tank to the bullet, and `margin` how near it must come to a place.
Area last_tick_near(Length offset, Length step, Length stride, Length margin) {
    const Length gain = std::abs(step) - stride;
    if (gain <= 0) return max_search_depth;
    const Area behind = Area{margin} - (step > 0 ? offset : -offset);
    return behind < 0 ? -1 : behind / gain;
}

}  // namespace

bool in_view(const Threat& threat, const Mover& mover, Horizon horizon) {
    const Threat widened{threat.flight, threat.reach + horizon.depth * mover.stride};
    return sweeps(widened, mover.position, 0, horizon.depth + horizon.foresight);
}

Verdict Lookahead::decide(const Mover& mover, std::span<const Threat> threats, Horizon horizon) {
    const Verdict rim = search_rim(mover, threats, horizon);
    if (!cornered_) return rim;
    Verdict all = search(horizon.depth);
    all.work += rim.work;
    return all;
}

Verdict Lookahead::search_rim(const Mover& mover, std::span<const Threat> threats,
                              Horizon horizon) {
    prepare(mover, threats, horizon);
    return search(1);
}

Verdict Lookahead::search_all(const Mover& mover, std::span<const Threat> threats,
                              Horizon horizon) {
    prepare(mover, threats, horizon);
    return search(horizon.depth);
}

void Lookahead::prepare(const Mover& mover, std::span<const Threat> threats, Horizon horizon) {
    mover_ = mover;
    per_stride_ = Divider(std::max(mover.stride, 1));
    threats_ = threats;
    horizon_ = horizon;
    open_ground_ = horizon.depth;
    while (open_ground_ > 0 &&
           !mover.walls->fits(mover.position, mover.radius + open_ground_ * mover.stride)) {
        --open_ground_;
    }
    // Along the axes, a bullet and the diamond close by no more than a step and a stride a tick.
    arrivals_.clear();
    for (std::size_t i = 0; i < threats.size(); ++i) {
        const Flight& flight = threats[i].flight;
        const Vec2 way = flight.position - mover.position;
        const Area closing =
            Area{std::abs(flight.step.x)} + std::abs(flight.step.y) + mover.stride + 1;
        const Area gap = Area{std::abs(way.x)} + std::abs(way.y) - 2 * (threats[i].reach + closing);
        if (gap >= closing * horizon.depth) continue;
        const Length margin = threats[i].reach + mover.stride;
        const Area last = std::min({last_tick_near(way.x, flight.step.x, mover.stride, margin),
                                    last_tick_near(way.y, flight.step.y, mover.stride, margin),
                                    Area{flight.ticks} - 1});
        if (last >= 0) arrivals_.push_back({narrow(gap / closing), narrow(last), i});
    }
}

// Calls visit(x, y) for the places that are searched after `tick` moves and lie in a box of the
// lattice.
template <class Visit>
void Lookahead::for_each_place(int tick, Vec2 low, Vec2 high, Visit&& visit) {
    low = {std::max(low.x, reached_.low.x), std::max(low.y, reached_.low.y)};
    high = {std::min(high.x, reached_.high.x), std::min(high.y, reached_.high.y)};
    for (int y = std::max(low.y, -tick); y <= std::min(high.y, tick); ++y) {
        const int outer = tick - std::abs(y);
        const int inner = std::max(outer - lag_, 0);
        for (int x = std::max(low.x, -outer); x <= std::min(high.x, -inner); ++x) visit(x, y);
        for (int x = std::max({low.x, inner, 1}); x <= std::min(high.x, outer); ++x) visit(x, y);
    }
}

Verdict Lookahead::search(int lag) {
    const int depth = horizon_.depth;
    lag_ = lag;
    work_ = 0;
    cornered_ = true;
    for (int y = used_.low.y; y <= used_.high.y; ++y)
        std::fill_n(&places_(used_.low.x, y), used_.high.x - used_.low.x + 1, Place{});
    reached_ = used_ = {};
    places_(0, 0).firsts[0] = only(Move::stay);

    MoveSet lasting = only(Move::stay);
    for (int tick = 0; tick < depth; ++tick) {
        mark_hits(tick);
        work_ += narrow(std::ssize(threats_));
        const MoveSet unhurt = spread(tick);
        if (unhurt == 0) return {lasting, 0, work_};
        lasting = unhurt;
    }
    const MoveSet best = best_sheltered(lasting);
    return {best, lasting, work_};
}

[[gnu::flatten]] void Lookahead::mark_hits(int tick) {
    for (const Arrival& arrival : arrivals_) {
        if (arrival.first <= tick && tick <= arrival.last)
            mark_hits_of(threats_[arrival.threat], tick);
    }
}

void Lookahead::mark_hits_of(const Threat& threat, int tick) {
    const Vec2 from = threat.flight.after(tick) - mover_.position;
    const Vec2 to = threat.flight.after(tick + 1) - mover_.position;
    const Length stride = mover_.stride;
    const Length margin = threat.reach + stride;
    const Vec2 low{std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin};
    const Vec2 high{std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin};

    // Most bullets are wholly outside the diamond, or wholly inside its rim.
    const Length nearest = std::max({low.x, -high.x, 0}) + std::max({low.y, -high.y, 0});
    const Length farthest = std::max(-low.x, high.x) + std::max(-low.y, high.y);
    if (nearest > tick * stride || farthest < (tick - lag_) * stride) return;

    // The places in the box. With a stride of 0 they all lie at one point.
    const Length farthest_place = tick * stride;
    const auto last_in = [&](Length offset) {
        if (offset >= farthest_place) return tick;
        return per_stride_(offset + farthest_place) - tick;
    };
    const Vec2 first{-last_in(-low.x), -last_in(-low.y)};
    const Vec2 last{last_in(high.x), last_in(high.y)};
    for_each_place(tick, first, last, [&](int x, int y) {
        Place& place = places_(x, y);
        if (place.firsts[tick % 2] == 0) return;
        ++work_;
        const Vec2 here{x * stride, y * stride};
        for (unsigned left = free_moves(place, x, y, tick); left != 0; left &= left - 1) {
            const auto move = static_cast<Move>(std::countr_zero(left));
            if (crosses(from - here, to - here - step_of(move, stride), threat.reach))
                place.hit |= only(move);
        }
    });
}

// Those that the search follows from a place, and that no wall or marked bullet stops.
int Lookahead::free_moves(Place& place, int x, int y, int tick) const {
    if (place.open == 0) {
        place.open =
            std::max(std::abs(x), std::abs(y)) < open_ground_
                ? every_move
                : mover_.walls->open_moves(position_of(x, y), mover_.radius, mover_.stride);
    }
    const int slack = std::abs(x) + std::abs(y) - (tick - lag_);
    return place.open & ~place.hit & moves_within(x, y, slack);
}

// Plays one tick, and returns the first moves that still lead somewhere.
[[gnu::flatten]] MoveSet Lookahead::spread(int tick) {
    const int now = tick % 2;
    MoveSet unhurt = 0;
    Box next_places{{max_search_depth, max_search_depth}, {-max_search_depth, -max_search_depth}};
    for_each_place(tick, {-tick, -tick}, {tick, tick}, [&](int x, int y) {
        Place& place = places_(x, y);
        const MoveSet firsts = std::exchange(place.firsts[now], 0);
        if (firsts == 0) return;
        ++work_;
        const int free = free_moves(place, x, y, tick);
        place.hit = 0;
        const auto goes = [free](Move move) { return (free & only(move)) != 0 ? 1 : 0; };
        next_places = box_around_both(next_places, {{x - goes(Move::left), y - goes(Move::up)},
                                                    {x + goes(Move::right), y + goes(Move::down)}});
        for (const Move move : all_moves) {
            const Vec2 next = Vec2{x, y} + step_of(move, 1);
            const MoveSet carried = (free & only(move)) == 0 ? 0 : tick == 0 ? only(move) : firsts;
            places_(next.x, next.y).firsts[1 - now] |= carried;
            unhurt |= carried;
        }
    });
    reached_ = next_places;
    used_ = box_around_both(used_, next_places);
    return unhurt;
}

// Bullets do not end where the search does. Each is projected along the rest of its lane onto the
// last diamond, as a virtual bullet, and a first move is as good as the best place it leads to.
MoveSet Lookahead::best_sheltered(MoveSet safe) {
    const int depth = horizon_.depth;
    std::array<const Threat*, most_lanes> lanes{};
    std::size_t count = 0;
    for (const Threat& threat : threats_) {
        const Threat widened{threat.flight, threat.reach + depth * mover_.stride};
        if (horizon_.foresight > 0 && count < lanes.size() &&
            sweeps(widened, mover_.position, depth, depth + horizon_.foresight)) {
            lanes[count++] = &threat;
        }
    }

    std::array<Tick, all_moves.size()> grace{};
    grace.fill(doomed);
    for_each_place(depth, {-depth, -depth}, {depth, depth}, [&](int x, int y) {
        const MoveSet firsts = places_(x, y).firsts[depth % 2];
        Tick to_beat = horizon_.foresight;
        for (std::size_t i = 0; i < grace.size(); ++i) {
            if ((firsts & only(all_moves[i])) != 0) to_beat = std::min(to_beat, grace[i]);
        }
        if (to_beat == horizon_.foresight) return;
        const Tick here = grace_at(position_of(x, y), {lanes.data(), count}, to_beat);
        for (std::size_t i = 0; i < grace.size(); ++i) {
            if ((firsts & only(all_moves[i])) != 0) grace[i] = std::max(grace[i], here);
        }
    });

    const Tick longest = std::ranges::max(grace);
    cornered_ = longest == doomed;
    MoveSet best = 0;
    for (std::size_t i = 0; i < grace.size(); ++i) {
        if (grace[i] == longest) best |= only(all_moves[i]);
    }
    return best & safe;
}

// For how long after the search's end a tank could stand here, up to the foresight; `doomed` if a
// bullet that has not hit yet can no longer be escaped. Any answer up to `to_beat` is as good as
// another.
Tick Lookahead::grace_at(Vec2 place, std::span<const Threat* const> lanes, Tick to_beat) {
    const Tick now = horizon_.depth;
    const Tick end = now + horizon_.foresight;
    Tick grace = horizon_.foresight;
    for (const Threat* threat : lanes) {
        ++work_;
        if (!sweeps(*threat, place, now, end)) continue;
        grace = std::min(grace, ticks_until_hit(*threat, place, now, end));
        if (grace <= to_beat || inescapable(*threat, mover_, place, now, end)) return doomed;
    }
    return grace;
}

}  // namespace ringfall::tanks
