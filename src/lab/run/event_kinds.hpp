#pragma once

#include "engine/state/record.hpp"
#include "engine/state/schema.hpp"

namespace ringfall::lab {

// What the lab reads of one kind of event. It goes by the names of the event and of its fields, so
// it serves every mode.
struct EventKind {
    enum class Role { ignored, spawn, land, shoot, hit, knockdown, revive, kill, pickup, phase };

    // Where a field is among an event's values. A point's y follows its x.
    using Column = std::optional<std::size_t>;

    EventKind(const Schema& schema, const Layout& layout);

    // The name of the event's weapon or item, if it has one.
    const std::string* item_in(const Event& event) const;

    Role role = Role::ignored;
    Column agent;  // or the victim
    Column other;  // the attacker or the killer
    Column cause;
    Column item;    // or the weapon
    Column length;  // the distance or the radius
    Column point;
    Column phase;
    std::span<const std::string> item_names;
};

inline std::int32_t value_at(const Event& event, EventKind::Column column) {
    return column ? event.values[*column] : none;
}

inline Vec2 point_at(const Event& event, std::size_t column) {
    return {event.values[column], event.values[column + 1]};
}

std::span<const std::string> labels_of(const Schema& schema, const Field& field);

}  // namespace ringfall::lab
