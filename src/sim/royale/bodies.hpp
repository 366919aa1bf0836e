#pragma once

#include "core/grid.hpp"
#include "core/lanes.hpp"
#include "sim/table.hpp"

namespace ringfall::royale {

// What every living agent needs in every tick, as dense columns in the order of ids. All but `id`
// are padded with zeros for for_each_where().
class Bodies final : public Table {
public:
    using Column = std::vector<std::int32_t>;

    Column id;
    Column x;
    Column y;
    Column step_x;  // this tick's move
    Column step_y;
    Column glide;  // ticks until the step is worked out anew; none while at rest
    Column radius;
    Column ticks_outside;

    Bodies(std::size_t agents, Vec2 field);

    int size() const { return narrow(std::ssize(id)); }
    int slot_of(AgentId agent) const { return slots_[agent]; }  // none for the dead
    Vec2 position(int slot) const { return {x[slot], y[slot]}; }
    Vec2 step(int slot) const { return {step_x[slot], step_y[slot]}; }

    void add(AgentId agent, Vec2 position, Length body_radius);
    void remove(AgentId agent);
    void place(int slot, Vec2 position);
    void set_step(int slot, Vec2 step, Tick ticks);

    // Counts the times that a body was put somewhere, not by its step.
    std::int64_t placements() const { return placements_; }

    // Moves every body by its step.
    void advance();

    // Calls visit(slot) for each body whose centre is in the box, in an order that callers must not
    // depend on. Few bodies are quicker to scan than to sort into the grid.
    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        if (size() > scan_limit) {
            return grid().for_each_in_box(low, high,
                                          [&](const Grid::Entry& entry) { visit(entry.id); });
        }
        const auto is_inside = [&](int first) {
            const Lanes xs = lanes_of(x, first);
            const Lanes ys = lanes_of(y, first);
            return ~((xs < low.x) | (xs > high.x) | (ys < low.y) | (ys > high.y));
        };
        for_each_where(size(), is_inside, visit);
    }

    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        const Vec2 reach{circle.radius, circle.radius};
        for_each_in_box(circle.center - reach, circle.center + reach, [&](int slot) {
            if (contains(circle, position(slot))) visit(slot);
        });
    }

    Layout layout() const override;
    void save(Cells& cells) const override;
    void load(std::span<const std::int32_t> cells) override;
    void reindex();

private:
    static constexpr int scan_limit = 256;

    void pad();
    const Grid& grid() const;

    std::vector<int> slots_;
    std::int64_t placements_ = 0;
    mutable Grid grid_;
    mutable bool grid_current_ = false;
};

}  // namespace ringfall::royale
