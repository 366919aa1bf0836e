#include "modes/cells/index/packed_grid.hpp"

#include <numeric>

namespace ringfall::cells {
namespace {

constexpr std::int32_t most_coarse = 0x7FFF;
constexpr Lanes lane_numbers{0, 1, 2, 3};

// Slots move four at a time, and so up to four past the end of their row.
constexpr int least_free_slots = 4;

int bits_in(Length length) {
    return static_cast<int>(std::bit_width(static_cast<std::uint32_t>(length)));
}

// From one coarse point to four others.
Lanes distances_squared(Lanes points, std::int32_t from) {
#ifdef __SSE2__
    const __m128i offsets = _mm_sub_epi16(std::bit_cast<__m128i>(points), _mm_set1_epi32(from));
    return std::bit_cast<Lanes>(_mm_madd_epi16(offsets, offsets));
#else
    const Lanes x = (points & most_coarse) - (from & most_coarse);
    const Lanes y = (points >> 16) - (from >> 16);
    return x * x + y * y;
#endif
}

// The values and the factor must fit 15 bits.
Lanes products(Lanes values, std::int32_t factor) {
#ifdef __SSE2__
    return std::bit_cast<Lanes>(
        _mm_madd_epi16(std::bit_cast<__m128i>(values), _mm_set1_epi32(factor)));
#else
    return values * factor;
#endif
}

// Bit i is set where a comparison holds in lane i.
unsigned lane_bits(Lanes holds) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_ps(std::bit_cast<__m128>(holds)));
#else
    return static_cast<unsigned>(bits_of(holds, Lanes{}));
#endif
}

// The corners of the boxes round four coarse circles, within the field.
struct Boxes {
    Lanes low;
    Lanes high;
};

// On halves of lanes, for which the base instruction set has minima and maxima.
Boxes boxes_round(Lanes centers, Lanes reaches, std::int32_t far_corner) {
    using Halves = std::int16_t __attribute__((vector_size(16)));
    const Lanes capped = (reaches | (reaches > most_coarse)) & most_coarse;
    const auto reach = std::bit_cast<Halves>(capped | capped << 16);
    const auto behind = std::bit_cast<Halves>(centers);
    const auto ahead = std::bit_cast<Halves>(far_corner - centers);
    return {centers - std::bit_cast<Lanes>(reach < behind ? reach : behind),
            centers + std::bit_cast<Lanes>(reach < ahead ? reach : ahead)};
}

// At most INT32_MAX, which no distance on the field reaches.
Lanes squares_of(Lanes reaches) {
    return (distances_squared(reaches & most_coarse, 0) | (reaches > most_coarse)) & INT32_MAX;
}

struct ClearLanes {
    std::array<std::int32_t, 4> numbers{};
    int count = 0;
};

// By lane_bits(): the lanes in which the comparison does not hold.
constexpr auto clear_lanes = [] {
    std::array<ClearLanes, 16> table{};
    for (int bits = 0; bits < 16; ++bits) {
        for (int lane = 0; lane < 4; ++lane) {
            if ((bits >> lane & 1) == 0) table[bits].numbers[table[bits].count++] = lane;
        }
    }
    return table;
}();

}  // namespace

// Rows are about two neighbours high, so that a cell lies in one or two. Columns are narrower, so
// that most runs are within eight slots.
PackedGrid::PackedGrid(Vec2 field, Length spacing, Upkeep upkeep) : upkeep_(upkeep) {
    layout_.coarse_bits = std::max(bits_in(std::max(field.x, field.y)) - 15, 0);
    layout_.far_corner = layout_.coarse(field);
    layout_.row_bits = std::clamp(bits_in(spacing + spacing / 4) - layout_.coarse_bits, 1, 15);
    layout_.column_bits = layout_.row_bits - 1;
    layout_.stride = layout_.column_of(layout_.far_corner) + 2;
    layout_.rows = layout_.row_of(layout_.far_corner) + 1;
    starts_.resize(layout_.rows * layout_.stride + 4);
    fill({});
}

void PackedGrid::fill(std::span<const Disc> discs) {
    const Layout layout = layout_;
    const int free_slots = upkeep_ == Upkeep::refilled
                               ? 0
                               : narrow(std::ssize(discs)) / layout.rows / 2 + 3 * least_free_slots;
    // A search may start at any slot, and reads eight from there.
    const int slots = narrow(std::ssize(discs)) + layout.rows * free_slots + 8;
    coarse_.assign(slots, 0);
    if (slots > std::ssize(ids_)) {
        for (auto* column : {&radii_, &ids_, &sifted_}) column->resize(slots);
        found_.resize(slots);
    }

    // Each start begins at its square's end, and moves down as the square is filled.
    std::ranges::fill(starts_, 0);
    Id last_id = 0;
    Length largest = 0;
    std::int32_t* const squares = sifted_.data();  // which is idle meanwhile
    for (std::size_t i = 0; i < discs.size(); ++i) {
        const Disc disc = discs[i];
        squares[i] = layout.square_of(layout.coarse(disc.center));
        ++starts_[squares[i]];
        last_id = std::max(last_id, disc.id);
        largest = std::max(largest, disc.radius);
    }
    largest_radius_ = largest;
    for (std::ptrdiff_t row = 1; row <= layout.rows; ++row)
        starts_[row * layout.stride] += free_slots;
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    if (last_id >= std::ssize(discs_)) discs_.resize(last_id + 1);
    // Backward, so that a square keeps the order of ids, in which a Shortlist is quickest.
    for (std::size_t i = discs.size(); i-- > 0;) {
        const Disc& disc = discs[i];
        const int slot = --starts_[squares[i]];
        coarse_[slot] = layout.coarse(disc.center);
        radii_[slot] = disc.radius;
        ids_[slot] = disc.id;
        discs_[disc.id] = disc;
    }
}

void PackedGrid::insert(const Disc& disc) {
    const std::int32_t point = layout_.coarse(disc.center);
    const int row_end = layout_.row_end_of(point);
    const int end = starts_[row_end];
    if (starts_[row_end + 1] - end <= least_free_slots || disc.id >= std::ssize(discs_))
        return refill_with(disc);

    const int slot = starts_[layout_.square_of(point) + 1];
    const std::array columns{coarse_.data(), radii_.data(), ids_.data()};
    for (int first = slot + (end - slot) / 4 * 4; first >= slot; first -= 4) {
        for (std::int32_t* column : columns)
            store_lanes(column + first + 1, load_lanes(column + first));
    }
    move_later_starts(point, 1);
    coarse_[slot] = point;
    radii_[slot] = disc.radius;
    ids_[slot] = disc.id;
    discs_[disc.id] = disc;
    largest_radius_ = std::max(largest_radius_, disc.radius);
}

void PackedGrid::remove(Id id) {
    const std::int32_t point = layout_.coarse(discs_[id].center);
    const int end = starts_[layout_.row_end_of(point)];
    const std::array columns{coarse_.data(), radii_.data(), ids_.data()};
    for (int first = slot_of(id); first < end; first += 4) {
        for (std::int32_t* column : columns)
            store_lanes(column + first, load_lanes(column + first + 1));
    }
    move_later_starts(point, -1);
}

void PackedGrid::set_radius(Id id, Length radius) {
    radii_[slot_of(id)] = discs_[id].radius = radius;
    largest_radius_ = std::max(largest_radius_, radius);
}

std::span<Disc> PackedGrid::find(const Search& search) const {
    const bool by_radius = search.by_edge || search.ignored.low <= search.ignored.high;
    const std::span slots(sifted_.data(), by_radius ? sift<true>(search) : sift<false>(search));
    const Circle circle = search.circle;
    const Length edge_mask = search.by_edge ? -1 : 0;
    std::size_t count = 0;
    for (const int slot : slots) {
        const Disc& disc = discs_[ids_[slot]];
        const bool inside =
            within(circle.center, disc.center, circle.radius + (disc.radius & edge_mask));
        found_[count] = disc;
        count += inside ? 1 : 0;
    }
    return {found_.data(), count};
}

template <bool ByRadius>
int PackedGrid::sift(const Search& search) const {
    const Layout layout = layout_;
    const auto [center, radius] = search.circle;
    const std::int32_t from = layout.coarse(center);
    const Lanes reach = Lanes{} + layout.coarse_reach(radius);
    const Lanes limit = squares_of(reach);
    const Length edge_mask = search.by_edge ? -1 : 0;
    const RadiusRange ignored = search.ignored;
    const std::int32_t* const coarse = coarse_.data();
    const Length* const radii = radii_.data();
    const auto misses = [&](int first) -> Lanes {
        const Lanes distances = distances_squared(load_lanes(coarse + first), from);
        if (!ByRadius) return distances > limit;
        const Lanes sizes = load_lanes(radii + first);
        const Lanes reaches = layout.coarse_reach((sizes & edge_mask) + radius);
        return (distances > squares_of(reaches)) |
               ~((sizes < ignored.low) | (sizes > ignored.high));
    };

    const Lanes widest = Lanes{} + layout.coarse_reach(radius + (largest_radius_ & edge_mask));
    const auto [low, high] = boxes_round(Lanes{} + from, widest, layout.far_corner);
    const int columns = layout.column_of(high[0]) - layout.column_of(low[0]) + 1;
    const int last = layout.square_of(high[0]);
    std::int32_t* next = sifted_.data();
    for (int square = layout.square_of(low[0]); square <= last; square += layout.stride) {
        const int end = starts_[square + columns];
        for (int first = starts_[square]; first < end; first += 8) {
            for (const int at : {first, first + 4}) {
                const ClearLanes& kept =
                    clear_lanes[lane_bits(misses(at) | (lane_numbers >= end - at))];
                store_lanes(next, load_lanes(kept.numbers.data()) + at);
                next += kept.count;
            }
        }
    }
    return narrow(next - sifted_.data());
}

std::span<const Id> PackedGrid::holders_among(const PackedGrid& holders, Length least_radius,
                                              Held held) const {
    return held == Held::anything ? holders_among<Held::anything>(holders, least_radius)
                                  : holders_among<Held::smaller>(holders, least_radius);
}

// None of the holders' slots is free.
void PackedGrid::aim_probes(const PackedGrid& holders) const {
    const Layout layout = layout_;
    probes_.resize((holders.starts_.back() + 3) / 4);
    const std::int32_t* centers = holders.coarse_.data();
    const Length* radii = holders.radii_.data();
    for (Probes& probes : probes_) {
        const Lanes reaches = layout.coarse_reach(load_lanes(std::exchange(radii, radii + 4)));
        const auto [low, high] = boxes_round(load_lanes(std::exchange(centers, centers + 4)),
                                             reaches, layout.far_corner);
        const Lanes first = products(layout.row_of(low), layout.stride) + layout.column_of(low);
        probes = {.limit = squares_of(reaches),
                  .first_square = first,
                  .columns = layout.column_of(high) - layout.column_of(low) + 1,
                  .more_rows = layout.row_of(high) - layout.row_of(low)};
    }
}

template <Held Which>
std::span<const Id> PackedGrid::holders_among(const PackedGrid& holders,
                                              Length least_radius) const {
    aim_probes(holders);
    const std::size_t count = holders.starts_.back();
    if (count > holders_.size()) holders_.resize(count);
    Id* next = holders_.data();
    const std::ptrdiff_t stride = layout_.stride;
    for (std::size_t holder = 0; holder < count; ++holder) {
        const Length radius = holders.radii_[holder];
        if (radius < least_radius) continue;
        const Probes& probes = probes_[holder / 4];
        const std::size_t lane = holder % 4;
        const auto hits = [&](std::ptrdiff_t slot) -> Lanes {
            const Lanes near = distances_squared(load_lanes(&coarse_[slot]),
                                                 holders.coarse_[holder]) < probes.limit[lane];
            return Which == Held::anything ? near : near & (load_lanes(&radii_[slot]) < radius);
        };
        // Slots past a run can only add near misses, so they need no mask.
        Lanes hit{};
        const std::int32_t* start = &starts_[probes.first_square[lane]];
        for (int rows = probes.more_rows[lane];; start += stride) {
            const int end = start[probes.columns[lane]];
            std::ptrdiff_t slot = *start;
            do {
                hit |= hits(slot) | hits(slot + 4);
            } while ((slot += 8) < end);
            if (--rows < 0) break;
        }
        *next = holders.ids_[holder];
        next += lane_bits(hit) != 0 ? 1 : 0;
    }
    return {holders_.data(), next};
}

// It searches from the square's end, so discs are removed quickest against the order of find().
int PackedGrid::slot_of(Id id) const {
    int slot = starts_[layout_.square_of(layout_.coarse(discs_[id].center)) + 1] - 1;
    while (ids_[slot] != id) --slot;
    return slot;
}

// Moves the starts of the squares that follow the point's in its row.
void PackedGrid::move_later_starts(std::int32_t point, int change) {
    const int row_end = layout_.row_end_of(point);
    std::int32_t* const starts = starts_.data();
    int square = layout_.square_of(point) + 1;
    for (; square + 4 <= row_end; square += 4)
        store_lanes(starts + square, load_lanes(starts + square) + change);
    store_lanes(starts + square,
                load_lanes(starts + square) + ((lane_numbers <= row_end - square) & change));
}

void PackedGrid::refill_with(const Disc& disc) {
    std::vector<Disc> all{disc};
    for (std::ptrdiff_t row = 0; row < layout_.rows; ++row) {
        const int end = starts_[(row + 1) * layout_.stride - 1];
        for (int slot = starts_[row * layout_.stride]; slot < end; ++slot)
            all.push_back(discs_[ids_[slot]]);
    }
    fill(all);
}

}  // namespace ringfall::cells
