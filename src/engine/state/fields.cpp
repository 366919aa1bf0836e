#include "engine/state/fields.hpp"

#include <cstring>
#include <stdexcept>

namespace ringfall {

Fields::Fields(std::string_view name, const void* object, std::size_t size)
    : layout_{.name = std::string(name)},
      object_(static_cast<const std::byte*>(object)),
      size_(size) {}

void Fields::add(std::string_view name, const std::int32_t& member, Unit unit) {
    append({std::string(name), unit}, &member);
}

void Fields::add(std::string_view name, const Vec2& member, Unit unit) {
    add(std::string(name) + ".x", member.x, unit);
    add(std::string(name) + ".y", member.y, unit);
}

void Fields::add(std::string_view name, const Vec3& member, Unit unit) {
    add(std::string(name) + ".x", member.x, unit);
    add(std::string(name) + ".y", member.y, unit);
    add(std::string(name) + ".z", member.z, unit);
}

void Fields::append(Field field, const void* member) {
    if (member != object_ + bytes_declared()) {
        throw std::logic_error(layout_.name + ": a member before " + field.name +
                               " is not declared");
    }
    std::memcpy(&field.initial, member, sizeof field.initial);
    layout_.fields.push_back(std::move(field));
}

Layout Fields::finish() const {
    if (bytes_declared() != size_) {
        throw std::logic_error(layout_.name + ": its last member is not declared");
    }
    return layout_;
}

}  // namespace ringfall
