#include "scenario/slots.hpp"

#include <algorithm>

#include "core/decimal.hpp"

namespace ringfall {
namespace {

Slot made_present(const Slot& slot) {
    const auto* optional = std::get_if<OptionalSlot>(&slot.target);
    return optional != nullptr ? optional->value() : slot;
}

std::optional<Slot> slot_inside(const Slot& slot, const std::string& name) {
    if (const auto* table = std::get_if<NamedSlot>(&slot.target)) return table->at(name);
    if (const auto* list = std::get_if<ListSlot>(&slot.target)) {
        const std::optional<std::uint64_t> index = parse_unsigned(name);
        if (index && *index < list->size()) return list->at(*index);
    }
    if (const auto* object = std::get_if<ObjectSlot>(&slot.target)) {
        const Keys keys = object->keys();
        const auto key = std::ranges::find(keys, name, &Key::name);
        if (key != keys.end()) return key->slot;
    }
    return std::nullopt;
}

void collect_names(const Slot& slot, const std::string& path, std::vector<NameUse>& uses) {
    const auto path_of = [&](std::string_view name) {
        return fmt::format("{}{}{}", path, path.empty() ? "" : ".", name);
    };
    if (const auto* text = std::get_if<std::string*>(&slot.target)) {
        uses.push_back({**text, path});
    } else if (const auto* optional = std::get_if<OptionalSlot>(&slot.target)) {
        if (optional->present()) collect_names(optional->value(), path, uses);
    } else if (const auto* list = std::get_if<ListSlot>(&slot.target)) {
        for (std::size_t i = 0; i < list->size(); ++i)
            collect_names(list->at(i), path_of(std::to_string(i)), uses);
    } else if (const auto* object = std::get_if<ObjectSlot>(&slot.target)) {
        for (const Key& key : object->keys()) {
            // These texts are the scenario's own choice, and refer to nothing.
            if (key.name == "name" || key.name == "team" || key.name == "description") continue;
            collect_names(key.slot, path_of(key.name), uses);
        }
    } else if (const auto* table = std::get_if<NamedSlot>(&slot.target)) {
        for (const std::string& name : table->names()) {
            const Slot entry = table->at(name);
            uses.push_back({name, path_of(name), defines_entry(slot, entry)});
            collect_names(entry, path_of(name), uses);
        }
    }
}

}  // namespace

std::vector<Slot> slots_along(const Slot& root, std::span<const std::string> path) {
    std::vector<Slot> slots;
    for (const std::string& name : path) {
        const std::optional<Slot> next = slot_inside(slots.empty() ? root : slots.back(), name);
        if (!next) break;
        slots.push_back(made_present(*next));
    }
    return slots;
}

bool defines_entry(const Slot& table, const Slot& entry) {
    return std::holds_alternative<NamedSlot>(table.target) &&
           (std::holds_alternative<ObjectSlot>(entry.target) ||
            std::holds_alternative<NamedSlot>(entry.target));
}

std::vector<NameUse> names_in(const Slot& root) {
    std::vector<NameUse> uses;
    collect_names(root, "", uses);
    return uses;
}

}  // namespace ringfall
