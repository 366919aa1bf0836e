#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/state/ids.hpp"

namespace ringfall {

// How to show one 32-bit value to a person.
enum class Unit {
    count,
    id,  // of a row in some table, or none
    flag,
    bits,    // opaque
    tick,    // a moment, or none
    length,  // these four are Fixed
    speed,
    health,
    decimal,
    angle,
    label,  // an index into one of the schema's label lists, or none
};
inline constexpr std::array<std::string_view, 11> unit_names{"count",   "id",     "flag",  "bits",
                                                             "tick",    "length", "speed", "health",
                                                             "decimal", "angle",  "label"};

// A point is the fields NAME.x, NAME.y and perhaps NAME.z, which JSON shows as one array.
struct Field {
    std::string name;
    Unit unit = Unit::count;
    std::string labels;
    // Its member's initialiser, which a file from before the field was added stands for. No file
    // holds it, so it makes no two fields differ.
    std::int32_t initial = 0;

    friend bool operator==(const Field& a, const Field& b) {
        return a.name == b.name && a.unit == b.unit && a.labels == b.labels;
    }
};

// The fields of one table, or of one kind of command or event. A table's first field is its id
// and a command's is its agent.
struct Layout {
    std::string name;
    std::vector<Field> fields;
    bool quiet = false;  // a large table that rarely changes: rows are only added, at id = index
    // Below 0 in a table whose rows with negative ids are named parts, as fields are: a later build
    // may add one before them, which an older replay then leaves out of its hashes.
    Id first_id = 0;

    friend bool operator==(const Layout&, const Layout&) = default;
};

// All that tools need to know about a match's data, whatever its mode.
struct Schema {
    std::vector<Layout> tables;
    std::vector<Layout> commands;  // by kind
    std::vector<Layout> events;    // by kind
    std::map<std::string, std::vector<std::string>, std::less<>> labels;
    std::string length_unit = "m";  // empty in a mode whose lengths are plain numbers

    friend bool operator==(const Schema&, const Schema&) = default;
};

// Finds a Field or a Layout.
template <class Named>
std::optional<std::size_t> index_named(const std::vector<Named>& list, std::string_view name) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i].name == name) return i;
    }
    return std::nullopt;
}

inline std::vector<std::string> as_labels(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

}  // namespace ringfall
