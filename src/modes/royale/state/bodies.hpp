#pragma once

#include "core/point_queries.hpp"
#include "engine/state/table.hpp"
#include "modes/royale/state/body_index.hpp"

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
    Column glide;  // ticks until the step is worked out anew; none at rest, with nobody coming
    Column radius;
    Column ticks_outside;

    explicit Bodies(std::size_t agents);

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

    // The searches below find bodies by their centres, in an order that callers must not depend on.

    // Calls found(slot) for each body in the circle, until it returns true.
    template <class Found>
    bool any_in(const Circle& circle, Found&& found) const {
        const Vec2 reach{circle.radius, circle.radius};
        return index_.any_near(
            places(), circle.center - reach, circle.center + reach,
            [&](int slot) { return contains(circle, position(slot)) && found(slot); });
    }

    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        any_in(circle, [&](int slot) {
            visit(slot);
            return false;
        });
    }

    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        index_.any_near(places(), low, high, [&](int slot) {
            if (IndexedPoint{position(slot)}.in_box(low, high)) visit(slot);
            return false;
        });
    }

    // For finding the nearest. It calls suffices(circle) with the whole circle, but in a crowd
    // first with smaller ones about its centre, until that returns true.
    template <class Suffices>
    void search_outward(const Circle& whole, Suffices&& suffices) const {
        Length reach = index_.uncrowded_radius(places(), whole.center, whole.radius);
        while (!suffices(Circle{whole.center, reach}) && reach < whole.radius)
            reach = std::min(2 * reach, whole.radius);
    }

    // Until the bodies next change, several threads can then search at once.
    void prepare_searches() const { index_.renew_all(places()); }

    Layout layout() const override;
    void save(TableData& cells) const override;
    void load(std::span<const std::int32_t> cells) override;
    void reindex();

private:
    static constexpr Length leap = metres(100'000);

    BodyIndex::Places places() const { return {size(), x.data(), y.data(), odometer_}; }
    void pad();
    void measure_steps();

    std::vector<int> slots_;
    std::int64_t odometer_ = 0;
    Length longest_step_ = 0;  // along an axis; it may be too long
    std::int32_t advances_ = 0;
    mutable BodyIndex index_;
};

}  // namespace ringfall::royale
