#include "play/known_keys.hpp"

#include "io/text.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "scenario/slots.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

void fill_in(Json& values, const Json& defaults) {
    // A bot's bare name is short for an object, which may have defaults of its own.
    if (values.is_null() || (values.is_string() && defaults.is_object())) {
        values = defaults;
    } else if (values.is_object() && defaults.is_object()) {
        for (const auto& [name, value] : defaults.items()) fill_in(values[name], value);
    } else if (values.is_array() && defaults.is_array() && values.size() == defaults.size()) {
        for (std::size_t i = 0; i < values.size(); ++i) fill_in(values[i], defaults[i]);
    }
}

std::vector<std::string> keys_with_values(const Json* parent) {
    std::vector<std::string> keys;
    if (parent == nullptr || !parent->is_structured()) return keys;
    for (const auto& item : parent->items()) {
        if (!item.value().is_null()) keys.push_back(item.key());
    }
    return keys;
}

void expand_into(const Json& root, KeyPath path, std::string_view rest,
                 std::vector<KeyPath>& paths) {
    const Json* parent = find_keys(root, path);
    const std::string first(first_key(parent, rest));
    const bool wildcard = first == "*" && (parent == nullptr || !parent->contains(first));
    path.emplace_back();
    for (const std::string& key : wildcard ? keys_with_values(parent) : std::vector{first}) {
        path.back() = key;
        if (first.size() == rest.size()) {
            paths.push_back(path);
        } else {
            expand_into(root, path, rest.substr(first.size() + 1), paths);
        }
    }
}

}  // namespace

KnownKeys::KnownKeys(const Document& document) : values_(document.json) {
    try {
        root_ = read_unresolved(document, built_in_bots);
        fill_in(values_, write_keys(*root_));
    } catch (const KeyError& error) {
        fault_ = fmt::format("{}: {}", error.path(), error.what());
    }
}

void KnownKeys::add_resolved_defaults(const Document& document) {
    try {
        fill_in(values_, build_game(document)->resolved);
    } catch (const Error& error) {
        if (fault_.empty()) fault_ = error.what();  // a later override may yet mend it
    }
}

std::vector<KeyPath> KnownKeys::expand(std::string_view pattern) const {
    std::vector<KeyPath> paths;
    expand_into(values_, {}, pattern, paths);
    return paths;
}

std::vector<Slot> KnownKeys::slots(const KeyPath& path) const {
    return root_ ? slots_along(*root_, path) : std::vector<Slot>();
}

std::string KnownKeys::suggestion(const KeyPath& path) const {
    for (std::size_t known = 0; known < path.size(); ++known) {
        const Json* value = find_keys(values_, std::span(path).first(known + 1));
        if (value != nullptr && !value->is_null()) continue;
        const Json* parent = find_keys(values_, std::span(path).first(known));
        if (parent == nullptr || !parent->is_object()) break;
        return did_you_mean(path[known], keys_with_values(parent));
    }
    return {};
}

}  // namespace ringfall
