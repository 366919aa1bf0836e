#include "lab/run/event_kinds.hpp"

namespace ringfall::lab {

EventKind::EventKind(const Schema& schema, const Layout& layout) {
    const auto column = [&](std::string_view name, std::string_view otherwise = {}) {
        const Column first = index_named(layout.fields, name);
        return first ? first : index_named(layout.fields, otherwise);
    };
    agent = column("victim", "agent");
    other = column("killer", "attacker");
    cause = column("cause");
    item = column("weapon", "item");
    length = column("distance", "radius");
    point = column("position.x", "center.x");
    phase = column("phase");
    if (item) item_names = labels_of(schema, layout.fields[*item]);

    if (layout.name == "hit") role = Role::hit;
    if (layout.name == "circle_phase" && phase && point) role = Role::phase;
    if (!agent) return;
    if (layout.name == "spawn") role = Role::spawn;
    if (layout.name == "land" && point) role = Role::land;
    if (layout.name == "shoot") role = Role::shoot;
    if (layout.name == "knockdown") role = Role::knockdown;
    if (layout.name == "revive") role = Role::revive;
    if (layout.name == "kill") role = Role::kill;
    if (layout.name == "pickup") role = Role::pickup;
}

const std::string* EventKind::item_in(const Event& event) const {
    const std::int32_t index = value_at(event, item);
    return index >= 0 && index < std::ssize(item_names) ? &item_names[index] : nullptr;
}

std::span<const std::string> labels_of(const Schema& schema, const Field& field) {
    const auto found = schema.labels.find(field.labels);
    if (found == schema.labels.end()) return {};
    return found->second;
}

}  // namespace ringfall::lab
