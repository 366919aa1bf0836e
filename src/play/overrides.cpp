#include "play/overrides.hpp"

#include "core/decimal.hpp"
#include "io/json_text.hpp"
#include "modes/bots.hpp"
#include "scenario/game.hpp"

namespace ringfall {
namespace {

Json parse_value(const std::string& text) {
    try {
        return parse_json_text(text);
    } catch (const Error&) {
        if (text.starts_with('{') || text.starts_with('[')) throw;
        return text;
    }
}

void assign(Json& root, const std::vector<std::string>& parts, const Json& value) {
    Json* at = &root;
    std::string path;
    for (const std::string& part : parts) {
        const bool last = &part == &parts.back();
        if (part.empty()) fail("found an empty key; allowed: a path such as circles.phases.0.wait");
        // "bot": "survivor" is short for {"name": "survivor"}.
        if (at->is_string() && path.ends_with(".bot")) *at = {{"name", *at}};
        if (at->is_null()) *at = Json::object();
        if (at->is_array()) {
            const std::optional<std::uint64_t> index = parse_unsigned(part);
            if (!index || *index >= at->size()) {
                fail("{}: found the index {}; allowed: 0 to {}, as the list has {} entries", path,
                     part, std::ssize(*at) - 1, at->size());
            }
            if (last && value.is_null()) return at->erase(*index);
            at = &(*at)[*index];
        } else if (at->is_object()) {
            at = &(*at)[part];
        } else {
            fail("{}: found {}, which has no key \"{}\"", path, describe(*at), part);
        }
        path += (path.empty() ? "" : ".") + part;
    }
    *at = value;
}

// "circles.phases.2.wait" gives "phase 3: wait".
std::string subject_of(const Json& root, const std::vector<std::string>& parts) {
    std::string entry;
    std::string rest;
    std::string path;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Json* parent = i == 0 ? nullptr : find_path(root, path);
        if (parent != nullptr && parent->is_array() && parts[i - 1].ends_with('s')) {
            entry += fmt::format("{} {}: ", parts[i - 1].substr(0, parts[i - 1].size() - 1),
                                 parse_unsigned(parts[i]).value_or(0) + 1);
            rest.clear();
        } else {
            rest += (rest.empty() ? "" : ".") + parts[i];
        }
        path += (i == 0 ? "" : ".") + parts[i];
    }
    return entry + rest + (rest.empty() ? "" : " ");
}

std::string shown(const Json* value) {
    if (value == nullptr || value->is_null()) return "unset";
    return value->is_string() ? value->get<std::string>() : describe(*value);
}

}  // namespace

std::string apply_override(Document& document, const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string origin = fmt::format("{}: --set {}", document.name, assignment);
    try {
        if (equals == std::string::npos) fail("found no '='; allowed: PATH=VALUE");
        const std::string path = assignment.substr(0, equals);
        const std::vector<std::string> parts = split_path(path);
        if (std::ssize(parts) > max_json_depth)
            fail("found a path of over {} keys", max_json_depth);
        Json value = parse_value(assignment.substr(equals + 1));

        const Json defaults = with_defaults(document.json, built_in_bots);
        const Json* old = find_path(document.json, path);
        if (old == nullptr) old = find_path(defaults, path);
        // A name such as 007 or true stays text.
        if (old != nullptr && old->is_string() && (value.is_number() || value.is_boolean())) {
            value = assignment.substr(equals + 1);
        }
        std::string echo =
            fmt::format("{}{} to {}", subject_of(document.json, parts), shown(old), shown(&value));

        if (parts.size() == 2 && parts[0] == "map" && !value.is_object() && !value.is_null()) {
            merge_into(document.json, {{"map", {{parts[1], value}}}});
        } else {
            assign(document.json, parts, value);
        }
        document.origins.push_back({.name = origin, .set_path = path});
        return echo;
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

}  // namespace ringfall
