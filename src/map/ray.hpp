#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/geometry.hpp"
#include "map/cell.hpp"

namespace ringfall {

// A segment, prepared so that following it across a grid takes no division.
class Ray {
public:
    static constexpr Share never = whole_way + 1;

    struct Axis {
        Length start;
        Length way;
        Length span;
        int sign;                 // 1 also when it does not move
        std::int64_t per_length;  // 2^30ths of a Share

        Axis(Length from, Length to)
            : start(from),
              way(to - from),
              span(std::abs(way)),
              sign((way >> 31) | 1),
              per_length((std::int64_t{1} << 60) / std::max(span, 1)) {}

        Share share_after(Length travelled) const {
            const Share share = narrow((std::min(travelled, span) * per_length) >> 30);
            return std::max(share, never & ((span - travelled) >> 31));
        }

        // What is left of `part` between two coordinates; it ends before it starts if nothing is.
        Span clip(Span part, Length low, Length high) const {
            const Length near = std::min((low - start) * sign, (high - start) * sign);
            const Length far = near + (high - low);
            return {std::max(part.enter, share_after(std::max(near, 0))),
                    far < 0 ? -1 : std::min(part.leave, share_after(far))};
        }
    };

    Ray(Vec3 from, Vec3 to)
        : x(from.x, to.x), y(from.y, to.y), from_(from), climb_(Area{to.z} - from.z) {}

    Vec3 at(Share share) const {
        return {narrow(from_.x + part(x.way, share)), narrow(from_.y + part(y.way, share)),
                narrow(from_.z + part(climb_, share))};
    }

    // At least its length.
    Area extent() const { return Area{x.span} + y.span + std::abs(climb_); }

    Axis x;
    Axis y;

private:
    static std::int64_t part(std::int64_t way, Share share) {
        return (way * share + whole_way / 2) >> 30;
    }

    Vec3 from_;
    std::int64_t climb_;
};

// Follows a ray from square to square. Which border comes first is decided exactly.
class GridWalk {
public:
    // The squares have borders at `origin` on both axes; the walk starts in the given one.
    GridWalk(const Ray& ray, Cell square, Length side, Length origin = 0)
        : ray_(ray),
          square_(square),
          side_(side),
          east_(ray.x.sign),
          south_(ray.y.sign),
          x_gap_(gap(ray.x, origin + square.column * side)),
          y_gap_(gap(ray.y, origin + square.row * side)) {}

    Cell square() const { return square_; }

    // Where the ray leaves this square, or Ray::never.
    Share exit() const { return std::min(ray_.x.share_after(x_gap_), ray_.y.share_after(y_gap_)); }

    // A ray that leaves exactly by a corner touches the two squares beside it.
    bool exits_by_corner() const { return lead() == 0; }
    Cell beside_in_row() const { return {square_.column + east_, square_.row}; }
    Cell beside_in_column() const { return {square_.column, square_.row + south_}; }

    void advance() {
        const int across = mask_if_positive(lead() + 1);
        const int down = mask_if_positive(1 - lead());
        square_ = {square_.column + (across & east_), square_.row + (down & south_)};
        x_gap_ += across & side_;
        y_gap_ += down & side_;
    }

    // Moves on while the next square passes the test, is entered by a side, and well before `end`.
    template <class Test>
    void skip_while(Share end, Test&& test) {
        const Length x_limit = narrow((Area{ray_.x.span} * end) >> 30) - 1;
        const Length y_limit = narrow((Area{ray_.y.span} * end) >> 30) - 1;
        while (lead() != 0 && ((x_gap_ - x_limit) | (y_gap_ - y_limit)) < 0) {
            const int across = mask_if_positive(lead());
            const Cell next{square_.column + (across & east_), square_.row + (~across & south_)};
            if (!test(next)) return;
            square_ = next;
            x_gap_ += across & side_;
            y_gap_ += ~across & side_;
        }
    }

private:
    // Which way a ray turns cannot be foreseen, so masks stand in for branches.
    static int mask_if_positive(Area value) { return narrow(-value >> 63); }

    // From the ray's start to the square's far border.
    Length gap(const Ray::Axis& axis, Length low_border) const {
        if (axis.way == 0) return side_;  // any distance that it never travels
        return (low_border + (side_ & ~(axis.way >> 31)) - axis.start) * axis.sign;
    }

    // Positive when the next column comes before the next row.
    Area lead() const { return Area{y_gap_} * ray_.x.span - Area{x_gap_} * ray_.y.span; }

    const Ray& ray_;
    Cell square_;
    Length side_;
    int east_;
    int south_;
    Length x_gap_;
    Length y_gap_;
};

}  // namespace ringfall
