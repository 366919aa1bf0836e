#pragma once

#include <cstring>

#include "engine/state/fields.hpp"

namespace ringfall {

// A command or an event as tools see it. Schema::commands or Schema::events gives the meaning of
// the values, by kind; those past the layout's end are zero.
struct Record {
    std::int32_t kind = 0;
    std::array<std::int32_t, 11> values{};

    friend bool operator==(const Record&, const Record&) = default;
};
using Command = Record;
using Event = Record;

// Who is to carry it out. In a command from outside, this may be any number.
constexpr AgentId agent_of(const Command& command) {
    return command.values[0];
}

// A mode's commands, or its events, as structs. A struct's kind is its place in the list, so new
// ones go at the end.
template <class... Types>
struct Kinds {
    template <class Type>
    static constexpr std::int32_t kind = [] {
        constexpr std::array matches{std::is_same_v<Type, Types>...};
        std::int32_t index = 0;
        while (!matches.at(index)) ++index;
        return index;
    }();

    static std::vector<Layout> layouts() { return {layout_of<Types>()...}; }

    template <class Type>
    static Record pack(const Type& value) {
        static_assert(sizeof value <= sizeof(Record::values));
        Record record{kind<Type>};
        std::memcpy(record.values.data(), &value, sizeof value);
        return record;
    }

    template <class Type>
    static std::optional<Type> as(const Record& record) {
        if (record.kind != kind<Type>) return std::nullopt;
        Type value;
        std::memcpy(static_cast<void*>(&value), record.values.data(), sizeof value);
        return value;
    }

    // Calls handle() with the record as its struct; an unknown kind is passed over.
    template <class Handle>
    static void visit(const Record& record, Handle&& handle) {
        (void)((record.kind == kind<Types> && (handle(*as<Types>(record)), true)) || ...);
    }
};

}  // namespace ringfall
