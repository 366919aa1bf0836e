#include "scenario/key_path.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/decimal.hpp"

namespace ringfall {

KeyPath split_path(std::string_view path) {
    KeyPath parts;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        parts.emplace_back(path.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join_path(std::span<const std::string> path) {
    return fmt::to_string(fmt::join(path, "."));
}

std::string_view first_key(const Json* parent, std::string_view path) {
    const std::string_view shortest = path.substr(0, path.find('.'));
    if (parent == nullptr || !parent->is_object()) return shortest;
    for (std::string_view key = path; key != shortest; key = key.substr(0, key.rfind('.'))) {
        if (parent->contains(key)) return key;
    }
    return shortest;
}

const Json* find_path(const Json& json, std::string_view path) {
    for (const Json* at = &json; at != nullptr;) {
        const std::string key(first_key(at, path));
        at = find_keys(*at, {&key, 1});
        if (key.size() == path.size()) return at;
        path.remove_prefix(key.size() + 1);
    }
    return nullptr;
}

const Json* find_keys(const Json& json, std::span<const std::string> path) {
    const Json* at = &json;
    for (const std::string& part : path) {
        const std::optional<std::uint64_t> index = parse_unsigned(part);
        if (at->is_array() && index && *index < at->size()) {
            at = &(*at)[*index];
        } else if (at->is_object() && at->contains(part)) {
            at = &(*at)[part];
        } else {
            return nullptr;
        }
    }
    return at;
}

}  // namespace ringfall
