#pragma once

#include <algorithm>
#include <functional>

#include "core/angle.hpp"
#include "engine/state/fields.hpp"

// Declared rows as a fixed list of numbers. A field's unit decides how it is encoded, so a field
// that is added to an observation reaches learners as it reaches the JSON. docs/learning.md has the
// formulas.

namespace ringfall {

// From -1 to 1, in 4,096ths.
using Feature = std::int16_t;
inline constexpr std::int32_t feature_one = 1 << 12;

// Where an agent is, and which way is ahead. Its places and directions are relative to this.
struct Viewpoint {
    Viewpoint(Vec3 its_origin, Angle its_heading, Tick its_now)
        : origin(its_origin),
          heading(its_heading),
          now(its_now),
          ahead{cosine(heading), sine(heading)} {}

    Vec3 origin;
    Angle heading;
    Tick now;
    Vec2 ahead;  // of length unit_sine
};

struct PartOptions {
    std::size_t rows = 1;
    bool always = false;  // it is never absent, so it needs no feature "present"
    Length length = one;  // this distance, and this speed, are encoded as one half
    Speed speed = one;
    std::vector<std::string_view> omitted;  // fields that would tell a learner nothing
    std::vector<std::string_view> steps;    // pairs of lengths that are movements, and not places
};

// The features of one part of an observation: room for some rows of one layout. The features are
// zero before they are written, and those of an absent row stay so.
class FeaturePart {
public:
    static constexpr std::size_t max_rows = 8;

    FeaturePart() = default;

    // Appends its features' names to `names`.
    FeaturePart(std::string_view name, const Layout& layout, const PartOptions& options,
                const Schema& schema, std::int32_t tick_rate, std::vector<std::string>& names);

    std::size_t rows() const { return rows_; }

    template <class Row>
    void write(const Row& row, const Viewpoint& from, std::span<Feature> features,
               std::size_t index = 0) const {
        write_cells(std::as_bytes(std::span(&row, 1)), from, &features[first_ + index * width_]);
    }

    // Writes the nearest rows that `wanted` accepts, nearest first, and returns them. Ties go to
    // the lesser place, so the order of the list does not matter.
    template <class Row, class Place, class Wanted, class AsRow = std::identity>
    std::array<const Row*, max_rows> write_nearest(std::span<const Row> list, Place place_of,
                                                   Wanted wanted, const Viewpoint& from,
                                                   std::span<Feature> features,
                                                   AsRow as_row = {}) const {
        std::array<const Row*, max_rows> nearest{};
        std::array<Area, max_rows> distances;
        std::size_t count = 0;
        for (const Row& row : list) {
            if (!wanted(row)) continue;
            const Vec2 place = std::invoke(place_of, row);
            const Area distance = distance_squared(place, from.origin.xy());
            const auto is_before = [&](std::size_t i) {
                if (distance != distances[i]) return distance < distances[i];
                const Vec2 other = std::invoke(place_of, *nearest[i]);
                return std::pair(place.x, place.y) < std::pair(other.x, other.y);
            };
            if (count == rows_ && !is_before(count - 1)) continue;
            count = std::min(count + 1, rows_);
            std::size_t at = count - 1;
            for (; at > 0 && is_before(at - 1); --at) {
                nearest[at] = nearest[at - 1];
                distances[at] = distances[at - 1];
            }
            nearest[at] = &row;
            distances[at] = distance;
        }
        for (std::size_t i = 0; i < count; ++i) write(as_row(*nearest[i]), from, features, i);
        return nearest;
    }

private:
    enum class Form { flag, amount, moment, angle, place, height, movement, one_hot, bits };

    struct Column {
        Form form;
        std::size_t cell;    // in the row
        std::int32_t scale;  // or the number of labels
    };

    void write_cells(std::span<const std::byte> row, const Viewpoint& from, Feature* out) const;

    std::vector<Column> columns_;
    bool always_ = false;
    std::size_t first_ = 0;
    std::size_t width_ = 0;  // of a row
    std::size_t rows_ = 0;
};

// For write_nearest().
inline constexpr auto every_row = [](const auto& /*row*/) { return true; };

}  // namespace ringfall
