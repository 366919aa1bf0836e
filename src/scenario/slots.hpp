#pragma once

#include "engine/scenario/keys.hpp"

// Finding things among a scenario's keys.

namespace ringfall {

// The slots that a path leads through, from that of its first key. The list ends early at a key
// that does not exist. Optional sections and named entries on the way are made present.
std::vector<Slot> slots_along(const Slot& root, std::span<const std::string> path);

// Whether this is a table such as "weapons", whose entries define the names that they have. A
// table of numbers, such as a loadout, only refers to names.
bool defines_entry(const Slot& table, const Slot& entry);

// A name that a scenario defines, or that it uses: as a text, or as a key in a table of numbers.
struct NameUse {
    std::string name;
    std::string path;
    bool defines = false;
};
std::vector<NameUse> names_in(const Slot& root);

}  // namespace ringfall
