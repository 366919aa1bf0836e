#pragma once

#include "engine/scenario/keys.hpp"
#include "scenario/document.hpp"

namespace ringfall {

// What is known of a document's keys before an override changes them: their values, those that
// stand at their defaults too, and what they may hold.
class KnownKeys {
public:
    explicit KnownKeys(const Document& document);

    const Json& values() const { return values_; }

    // Some defaults depend on the map or on other keys, so this builds the whole game.
    void add_resolved_defaults(const Document& document);

    // Every path that a pattern such as "weapons.*.damage" stands for, in the order of the keys.
    std::vector<KeyPath> expand(std::string_view pattern) const;

    // As slots_along(); empty if the document is not valid.
    std::vector<Slot> slots(const KeyPath& path) const;

    // ` (did you mean "x"?)`, for the first key of the path that has no value.
    std::string suggestion(const KeyPath& path) const;

    // Why the document is not valid; mostly empty.
    const std::string& fault() const { return fault_; }

private:
    Json values_;
    std::optional<Slot> root_;
    std::string fault_;
};

}  // namespace ringfall
