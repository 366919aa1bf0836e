#pragma once

#include <type_traits>

#include "core/vec.hpp"
#include "engine/state/schema.hpp"

namespace ringfall {

// Collects the layout of a struct of 32-bit members from its declare(Fields&). That one list
// drives hashes, keyframes, dumps and diffs, so a member left out of it is a logic_error.
class Fields {
public:
    Fields(std::string_view name, const void* object, std::size_t size);

    void add(std::string_view name, const std::int32_t& member, Unit unit = Unit::count);
    void add(std::string_view name, const Vec2& member, Unit unit = Unit::length);
    void add(std::string_view name, const Vec3& member, Unit unit = Unit::length);

    template <class Index>
    void label(std::string_view name, const Index& member, std::string_view labels) {
        static_assert(sizeof(Index) == sizeof(std::int32_t));
        append({std::string(name), Unit::label, std::string(labels)}, &member);
    }
    void agent(std::string_view name, const AgentId& member) { label(name, member, "agent"); }

    Layout finish() const;

private:
    void append(Field field, const void* member);
    std::size_t bytes_declared() const { return layout_.fields.size() * sizeof(std::int32_t); }

    Layout layout_;
    const std::byte* object_;
    std::size_t size_;
};

template <class Row>
Layout layout_of() {
    static_assert(std::has_unique_object_representations_v<Row>, "a row has no padding");
    const Row row{};
    Fields fields(Row::name, &row, sizeof row);
    row.declare(fields);
    return fields.finish();
}

}  // namespace ringfall
