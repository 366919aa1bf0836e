#include "modes/royale/state/bodies.hpp"

namespace ringfall::royale {
namespace {

struct BodyColumn {
    std::string_view name;
    Bodies::Column Bodies::* member;
    Unit unit;
};

constexpr std::array body_columns{
    BodyColumn{"id", &Bodies::id, Unit::label},
    BodyColumn{"position.x", &Bodies::x, Unit::length},
    BodyColumn{"position.y", &Bodies::y, Unit::length},
    BodyColumn{"step.x", &Bodies::step_x, Unit::length},
    BodyColumn{"step.y", &Bodies::step_y, Unit::length},
    BodyColumn{"glide", &Bodies::glide, Unit::count},
    BodyColumn{"radius", &Bodies::radius, Unit::length},
    BodyColumn{"ticks_outside", &Bodies::ticks_outside, Unit::count},
};

// The columns, the slots, the index, two words for the odometer and the pointer to the virtual
// functions.
static_assert(sizeof(Bodies) == (body_columns.size() + 1) * sizeof(Bodies::Column) +
                                    sizeof(BodyIndex) + 2 * sizeof(std::int64_t) + sizeof(void*),
              "a column is missing from body_columns");

std::array<Lanes, 4> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
    const auto low = [](Lanes x, Lanes y) { return Lanes{x[0], y[0], x[1], y[1]}; };
    const auto high = [](Lanes x, Lanes y) { return Lanes{x[2], y[2], x[3], y[3]}; };
    return {low(low(a, c), low(b, d)), high(low(a, c), low(b, d)), low(high(a, c), high(b, d)),
            high(high(a, c), high(b, d))};
}

}  // namespace

Bodies::Bodies(std::size_t agents) : slots_(agents, none) {
    for (const BodyColumn& column : body_columns)
        (this->*column.member).reserve(padded(agents) + 1);
}

void Bodies::pad() {
    for (const BodyColumn& column : std::span(body_columns).subspan(1))
        (this->*column.member).resize(padded(id.size()));
}

void Bodies::add(AgentId agent, Vec2 position, Length body_radius) {
    const int slot = narrow(std::ranges::lower_bound(id, agent) - id.begin());
    for (const BodyColumn& column : body_columns) {
        Column& values = this->*column.member;
        values.insert(values.begin() + slot, 0);
    }
    pad();
    id[slot] = agent;
    radius[slot] = body_radius;
    place(slot, position);
    odometer_ += leap;
    for (int later = slot; later < size(); ++later) slots_[id[later]] = later;
}

void Bodies::remove(AgentId agent) {
    const int slot = slots_[agent];
    for (const BodyColumn& column : body_columns) {
        Column& values = this->*column.member;
        values.erase(values.begin() + slot);
    }
    pad();
    slots_[agent] = none;
    index_.forget();
    for (int later = slot; later < size(); ++later) slots_[id[later]] = later;
}

void Bodies::place(int slot, Vec2 position) {
    odometer_ += std::max(std::abs(position.x - x[slot]), std::abs(position.y - y[slot]));
    x[slot] = position.x;
    y[slot] = position.y;
    set_step(slot, {}, 0);
}

void Bodies::shift(int slot, Vec2 by) {
    const Vec2 whole_step = step(slot) + by;
    place(slot, position(slot) + by);
    set_step(slot, whole_step, 0);
}

void Bodies::set_step(int slot, Vec2 step, Tick ticks) {
    step_x[slot] = step.x;
    step_y[slot] = step.y;
    glide[slot] = ticks;
    longest_step_ = std::max(longest_step_, std::max(std::abs(step.x), std::abs(step.y)));
}

void Bodies::advance() {
    // Plain pointers, or the compiler reloads each column's address after every store.
    std::int32_t* const xs = x.data();
    std::int32_t* const ys = y.data();
    std::int32_t* const glides = glide.data();
    for (int first = 0, count = size(); first < count; first += 4) {
        const Lanes next_x = load_lanes(xs + first) + lanes_of(step_x, first);
        const Lanes next_y = load_lanes(ys + first) + lanes_of(step_y, first);
        const Lanes ticks = load_lanes(glides + first);
        store_lanes(xs + first, next_x);
        store_lanes(ys + first, next_y);
        store_lanes(glides + first, ticks > 0 ? ticks - 1 : ticks);
    }
    odometer_ += longest_step_;
    if (++advances_ % 32 == 0) measure_steps();
}

void Bodies::measure_steps() {
    Length longest = 0;
    for (int slot = 0; slot < size(); ++slot)
        longest = std::max(longest, std::max(std::abs(step_x[slot]), std::abs(step_y[slot])));
    longest_step_ = longest;
}

Layout Bodies::layout() const {
    Layout layout{"bodies"};
    for (const BodyColumn& column : body_columns) {
        layout.fields.push_back(
            {std::string(column.name), column.unit, column.unit == Unit::label ? "agent" : ""});
    }
    return layout;
}

// A recording asks for this in every tick, so columns become rows in squares of four by four.
void Bodies::save(TableData& cells) const {
    constexpr std::size_t width = body_columns.size();
    static_assert(width % 4 == 0);
    const std::size_t whole_squares = id.size() / 4 * 4;  // in slots; `id` has no padding
    cells.resize(id.size() * width);
    std::array<const std::int32_t*, width> columns;
    for (std::size_t column = 0; column < width; ++column)
        columns[column] = (this->*body_columns[column].member).data();
    std::int32_t* const rows = cells.data();
    for (std::size_t slot = 0; slot < whole_squares; slot += 4) {
        for (std::size_t column = 0; column < width; column += 4) {
            const auto lanes = [&](int i) { return load_lanes(columns[column + i] + slot); };
            const std::array square = transposed(lanes(0), lanes(1), lanes(2), lanes(3));
            for (std::size_t i = 0; i < square.size(); ++i)
                store_lanes(rows + (slot + i) * width + column, square[i]);
        }
    }
    for (std::size_t slot = whole_squares; slot < id.size(); ++slot) {
        for (std::size_t column = 0; column < width; ++column)
            rows[slot * width + column] = columns[column][slot];
    }
}

void Bodies::load(std::span<const std::int32_t> cells) {
    constexpr std::size_t width = body_columns.size();
    for (std::size_t column = 0; column < width; ++column) {
        Column& values = this->*body_columns[column].member;
        values.resize(cells.size() / width);
        for (std::size_t slot = 0; slot < values.size(); ++slot)
            values[slot] = cells[slot * width + column];
    }
    pad();
}

void Bodies::reindex() {
    std::ranges::fill(slots_, none);
    for (int slot = 0; slot < size(); ++slot) slots_[id[slot]] = slot;
    odometer_ += leap;
    measure_steps();
}

}  // namespace ringfall::royale
