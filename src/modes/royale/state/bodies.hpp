#pragma once

#include "core/geometry.hpp"
#include "core/strips.hpp"
#include "engine/state/table.hpp"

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
    // Adds to the step that it has just made. Its next step is worked out anew.
    void shift(int slot, Vec2 by);
    void set_step(int slot, Vec2 step, Tick ticks);

    // Rises by at least as much as any body moves along an axis, and by very much when one is
    // added.
    std::int64_t odometer() const { return odometer_; }

    // Moves every body by its step.
    void advance();

    // Calls visit(slot) for each body whose centre is in the box, in an order that callers must not
    // depend on. Few bodies are quicker to scan than to sort into strips.
    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        if (size() > scan_limit) {
            const Strips& places = strips();
            const Length drift = narrow(odometer_ - sorted_at_);
            const Vec2 slack{drift, drift};
            return places.for_each_in_box(low - slack, high + slack, [&](AgentId agent) {
                const int slot = slots_[agent];
                if (slot == none) return;
                const Vec2 p = position(slot);
                if (p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y) visit(slot);
            });
        }
        const auto is_inside = [&](int first) {
            return Strips::in_box(lanes_of(x, first), lanes_of(y, first), low, high);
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
    void save(TableData& cells) const override;
    void load(std::span<const std::int32_t> cells) override;
    void reindex();

private:
    static constexpr int scan_limit = 256;
    static constexpr Length stale = metres(32);
    static constexpr Length leap = metres(100'000);

    void pad();
    void measure_steps();
    const Strips& strips() const;

    std::vector<int> slots_;
    std::int64_t odometer_ = 0;
    Length longest_step_ = 0;  // along an axis; it may be too long
    std::int32_t advances_ = 0;
    mutable Strips strips_;                    // of agents, where they were when last sorted
    mutable std::int64_t sorted_at_ = -stale;  // on the odometer
};

}  // namespace ringfall::royale
