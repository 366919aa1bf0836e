#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "core/random.hpp"

// Scenario keys as plain data. A settings struct lists its keys once, in keys_of(), each bound to
// a member whose initialiser is the default. Reading, validating and writing work from that list.

namespace ringfall {

struct Range {
    std::int32_t low = 0;  // inclusive, and Fixed unless `whole`
    std::int32_t high = 0;
    std::string_view unit;
    bool whole = false;
};

constexpr Range whole_numbers(std::int32_t low, std::int32_t high) {
    return {low, high, "", true};
}

inline constexpr Range any_time{0, seconds(86'400), "s"};
inline constexpr Range short_time{0, seconds(600), "s"};
inline constexpr Range any_length{0, metres(32'000), "m"};
inline constexpr Range short_length{0, metres(2'000), "m"};
inline constexpr Range any_coordinate{-metres(16'000), metres(32'000), ""};
inline constexpr Range any_speed{0, metres(200), "m/s"};
inline constexpr Range any_health{0, 100'000 * one, ""};
inline constexpr Range any_share{0, one, ""};
inline constexpr Range any_factor{0, 100 * one, ""};
inline constexpr Range any_degrees{0, 90 * one, "degrees"};

struct Key;
struct Slot;
using Keys = std::vector<Key>;

struct NumberSlot {
    std::int32_t* value;
    Range range;
};

struct PointSlot {
    Vec2* value;
    Range range;
};

struct ChoiceSlot {
    std::span<const std::string_view> names;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};

struct ObjectSlot {
    std::function<Keys()> keys;
    // The key, if any, that decides which others exist. A bare string stands for its value.
    std::string_view selector;
};

struct ListSlot {
    std::function<std::size_t()> size;
    std::function<void(std::size_t)> resize;
    std::function<Slot(std::size_t)> at;
};

// An object whose keys are names that the scenario chooses.
struct NamedSlot {
    std::function<std::vector<std::string>()> names;
    std::function<Slot(const std::string&)> at;  // adds the name if it is new
};

struct OptionalSlot {
    std::function<bool()> present;
    std::function<Slot()> value;  // makes it present
};

// Where a key's value lives.
struct Slot {
    std::variant<NumberSlot, PointSlot, bool*, std::string*, Seed*, ChoiceSlot, ObjectSlot,
                 ListSlot, NamedSlot, OptionalSlot>
        target;
};

struct Key {
    std::string_view name;
    std::string_view help;
    Slot slot;
    bool required = false;
};

inline Slot slot_of(std::int32_t& value, Range range) {
    return {NumberSlot{&value, range}};
}
inline Slot slot_of(Vec2& value, Range range) {
    return {PointSlot{&value, range}};
}
inline Slot slot_of(bool& value) {
    return {&value};
}
inline Slot slot_of(std::string& value) {
    return {&value};
}
inline Slot slot_of(Seed& value) {
    return {&value};
}

template <class Enum>
    requires std::is_enum_v<Enum>
Slot slot_of(Enum& value, std::span<const std::string_view> names) {
    return {ChoiceSlot{names, [&value] { return static_cast<std::size_t>(value); },
                       [&value](std::size_t index) { value = static_cast<Enum>(index); }}};
}

template <class Settings>
    requires requires(Settings& settings) { keys_of(settings); }
Slot slot_of(Settings& settings) {
    return {ObjectSlot{[&settings] { return keys_of(settings); }}};
}

// Containers hand their further arguments (a Range, or names) on to their elements.
template <class T, class... Rest>
Slot slot_of(std::vector<T>& list, Rest... rest);
template <class T, class... Rest>
Slot slot_of(std::map<std::string, T>& named, Rest... rest);

template <class T, class... Rest>
Slot slot_of(std::optional<T>& optional, Rest... rest) {
    return {OptionalSlot{[&optional] { return optional.has_value(); },
                         [&optional, rest...] {
                             return slot_of(optional ? *optional : optional.emplace(), rest...);
                         }}};
}

template <class T, class... Rest>
Slot slot_of(std::vector<T>& list, Rest... rest) {
    return {
        ListSlot{[&list] { return list.size(); }, [&list](std::size_t size) { list.resize(size); },
                 [&list, rest...](std::size_t index) { return slot_of(list[index], rest...); }}};
}

template <class T, class... Rest>
Slot slot_of(std::map<std::string, T>& named, Rest... rest) {
    const auto names = [&named] {
        std::vector<std::string> list;
        list.reserve(named.size());
        for (const auto& entry : named) list.push_back(entry.first);
        return list;
    };
    return {NamedSlot{names, [&named, rest...](const std::string& name) {
                          return slot_of(named[name], rest...);
                      }}};
}

// Being cold, it makes every list of keys cold, and so much quicker to compile.
template <class T, class... Rest>
[[gnu::cold]] Key key(std::string_view name, std::string_view help, T& value, Rest... rest) {
    return {name, help, slot_of(value, rest...)};
}

// The names are not copied, so they must be static.
template <class T, std::size_t Count>
Key key(std::string_view name, std::string_view help, T& value,
        const std::array<std::string_view, Count>& names) {
    return {name, help, slot_of(value, std::span<const std::string_view>(names))};
}

inline Key required(Key optional) {
    optional.required = true;
    return optional;
}

inline Keys operator+(Keys first, const Keys& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// A scenario's fault at a path such as "circles.phases.2.wait". The loader adds the file.
class KeyError : public Error {
public:
    KeyError(std::string path, const std::string& message)
        : Error(message), path_(std::move(path)) {}
    const std::string& path() const { return path_; }

private:
    std::string path_;
};

[[noreturn]] inline void reject(std::string path, std::string_view found,
                                std::string_view allowed) {
    throw KeyError(std::move(path), fmt::format("found {}; allowed: {}", found, allowed));
}

}  // namespace ringfall
