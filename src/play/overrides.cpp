#include "play/overrides.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/decimal.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "play/known_keys.hpp"
#include "play/populations.hpp"
#include "scenario/removals.hpp"
#include "scenario/slots.hpp"

namespace ringfall {
namespace {

// One key that an override changes.
struct KeyChange {
    KeyPath path;
    Json before;
    Json after;
};

Json parse_value(const std::string& text) {
    try {
        return parse_json_text(text);
    } catch (const Error&) {
        if (text.starts_with('{') || text.starts_with('[')) throw;
        return text;
    }
}

Json value_at(const Json& root, std::span<const std::string> path) {
    const Json* value = find_keys(root, path);
    return value != nullptr ? *value : Json();
}

std::vector<KeyChange> changes_to_value(const Document& document, const KnownKeys& known,
                                        const std::string& pattern, const std::string& text) {
    const Json value = parse_value(text);
    std::vector<KeyChange> changes;
    for (const KeyPath& path : known.expand(pattern)) {
        Json before = value_at(document.json, path);
        if (before.is_null()) before = value_at(known.values(), path);
        // A name such as 007 or true stays text.
        const bool name = before.is_string() && (value.is_number() || value.is_boolean());
        changes.push_back({path, before, name ? Json(text) : value});
    }
    if (changes.empty()) {
        const KeyPath path = split_path(pattern);
        fail("found nothing for * to stand for{}", known.suggestion(path));
    }
    return changes;
}

bool holds_numbers(const Json& value) {
    return value.is_number() ||
           (value.is_array() && !value.empty() && std::ranges::all_of(value, &Json::is_number));
}

struct Factor {
    double value = 1;
    OutOfRange policy = OutOfRange::refuse;
};

// Rounded as its key needs.
Json product_of(const Json& number, Factor factor, const KeyPath& path, const KnownKeys& known) {
    const std::vector<Slot> slots = known.slots(path);
    const auto* slot =
        slots.size() == path.size() ? std::get_if<NumberSlot>(&slots.back().target) : nullptr;
    const bool whole = slot != nullptr && slot->range.whole;
    const double exact = std::clamp(number.get<double>() * factor.value, -1e12, 1e12);
    std::int64_t product = std::llround(whole ? exact : exact * one);
    if (slot != nullptr && factor.policy == OutOfRange::clamp) {
        product = std::clamp<std::int64_t>(product, slot->range.low, slot->range.high);
    } else if (slot != nullptr && !whole && slot->range.high == one && product > one) {
        warn(fmt::format("{} is a share, so multiplying stops at 1", join_path(path)));
        product = one;
    }
    return whole ? Json(product) : decimal_json(product);
}

Factor parse_factor(const std::string& text, OutOfRange policy) {
    const Json factor = parse_value(text);
    if (!factor.is_number()) fail("found the factor {}; allowed: a number", describe(factor));
    return {factor.get<double>(), policy};
}

// Keys without a number are passed over, as phases without a radius are by "phases.*.radius".
std::vector<KeyChange> changes_by_factor(const Document& document, KnownKeys& known,
                                         const std::string& pattern, Factor factor) {
    const auto is_unset = [&](const KeyPath& path) {
        return value_at(known.values(), path).is_null();
    };
    std::vector<KeyPath> paths = known.expand(pattern);
    if (paths.empty() || std::ranges::any_of(paths, is_unset)) {
        known.add_resolved_defaults(document);
        paths = known.expand(pattern);
    }
    std::vector<KeyChange> changes;
    for (const KeyPath& path : paths) {
        const Json before = value_at(known.values(), path);
        if (!holds_numbers(before)) continue;
        Json after = before;
        if (before.is_number()) after = product_of(before, factor, path, known);
        for (std::size_t i = 0; before.is_array() && i < before.size(); ++i) {
            KeyPath element = path;
            element.push_back(std::to_string(i));
            after[i] = product_of(before[i], factor, element, known);
        }
        changes.push_back({path, before, after});
    }
    if (!changes.empty()) return changes;
    const KeyPath path = paths.empty() ? split_path(pattern) : paths.front();
    if (!is_unset(path)) {
        fail("{}: found {}; allowed: a number to multiply", join_path(path),
             describe(value_at(known.values(), path)));
    }
    const std::string suggestion = known.suggestion(path);
    if (suggestion.empty() && !known.fault().empty()) throw Error(known.fault());
    fail("found no number to multiply at {}{}", pattern, suggestion);
}

// A slip in a name that the scenario chooses is valid, and changes nothing that is played.
void warn_of_unknown_entry(const KeyChange& change, const KnownKeys& known) {
    const KeyPath& path = change.path;
    if (!change.before.is_null()) return;
    const std::vector<Slot> slots = known.slots(path);
    for (std::size_t i = 1; i < slots.size(); ++i) {
        const std::span entry = std::span(path).first(i + 1);
        if (!defines_entry(slots[i - 1], slots[i])) continue;
        if (!value_at(known.values(), entry).is_null()) continue;
        const bool removes = change.after.is_null() && entry.size() == path.size();
        warn(fmt::format("{} has no \"{}\"{}, so {}", join_path(entry.first(i)), path[i],
                         known.suggestion(path),
                         removes ? "there is nothing to remove" : "a new entry is made"));
        return;
    }
}

void assign(Json& root, const KeyChange& change, const Json& defaults) {
    const std::span path(change.path);
    Json* at = &root;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const std::string& part = path[i];
        const std::string parent = join_path(path.first(i));
        if (part.empty()) fail("found an empty key; allowed: a path such as circles.phases.0.wait");
        // "bot": "survivor" is short for {"name": "survivor"}.
        if (at->is_string() && parent.ends_with(".bot")) *at = {{"name", *at}};
        if (at->is_null()) {
            // An object may give some keys alone, but a list must be whole.
            const Json implied = value_at(defaults, path.first(i));
            *at = implied.is_array() ? implied : Json::object();
        }
        if (at->is_array()) {
            const std::optional<std::uint64_t> index = parse_unsigned(part);
            if (!index || *index >= at->size()) {
                fail("{}: found the index {}; allowed: 0 to {}, as the list has {} entries", parent,
                     part, std::ssize(*at) - 1, at->size());
            }
            if (i + 1 == path.size() && change.after.is_null()) return at->erase(*index);
            at = &(*at)[*index];
        } else if (at->is_object()) {
            at = &(*at)[part];
        } else {
            fail("{}: found {}, which has no key \"{}\"", parent, describe(*at), part);
        }
    }
    *at = change.after;
}

void make_change(Json& scenario, const KeyChange& change, const Json& defaults) {
    const KeyPath& path = change.path;
    if (path.size() == 2 && path[0] == "map" && !change.after.is_object() &&
        !change.after.is_null()) {
        merge_into(scenario, {{"map", {{path[1], change.after}}}});
    } else {
        assign(scenario, change, defaults);
    }
}

// "circles.phases.2.wait" gives "phase 3: wait ".
std::string subject_of(const Json& root, const KeyPath& path) {
    std::string entry;
    std::string rest;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Json* parent = i == 0 ? nullptr : find_keys(root, std::span(path).first(i));
        if (parent != nullptr && parent->is_array() && path[i - 1].ends_with('s')) {
            entry += fmt::format("{} {}: ", path[i - 1].substr(0, path[i - 1].size() - 1),
                                 parse_unsigned(path[i]).value_or(0) + 1);
            rest.clear();
        } else {
            rest += (rest.empty() ? "" : ".") + path[i];
        }
    }
    return entry + rest + (rest.empty() ? "" : " ");
}

std::string shown(const Json& value) {
    if (value.is_null()) return "unset";
    return value.is_string() ? value.get<std::string>() : describe(value);
}

std::string echo_of(const Json& root, std::span<const KeyChange> changes) {
    constexpr std::size_t most_named = 12;
    std::vector<std::string> phrases;
    for (const KeyChange& change : changes.first(std::min(changes.size(), most_named))) {
        phrases.push_back(fmt::format("{}{} to {}", subject_of(root, change.path),
                                      shown(change.before), shown(change.after)));
    }
    if (changes.size() > most_named)
        phrases.push_back(fmt::format("and {} more", changes.size() - most_named));
    return joined(phrases);
}

std::string change_keys(Document& document, const std::string& pattern, const std::string& text,
                        const std::string& origin, OutOfRange policy) {
    if (std::ssize(split_path(pattern)) > max_json_depth)
        fail("found a path of over {} keys", max_json_depth);
    KnownKeys known(document);
    const bool multiplies = is_product(pattern) && find_path(known.values(), pattern) == nullptr;
    const std::vector<KeyChange> changes =
        multiplies ? changes_by_factor(document, known, pattern.substr(0, pattern.size() - 1),
                                       parse_factor(text, policy))
                   : changes_to_value(document, known, pattern, text);
    const Json before = document.json;
    // Backwards, since removing an entry of a list moves the later ones.
    for (const KeyChange& change : std::views::reverse(changes)) {
        make_change(document.json, change, known.values());
        document.origins.push_back({.name = origin, .set_path = join_path(change.path)});
    }
    for (const KeyChange& change : changes) warn_of_unknown_entry(change, known);
    note_removals(document, before, origin);
    return echo_of(known.values(), changes);
}

}  // namespace

std::string apply_override(Document& document, const std::string& assignment, OutOfRange policy) {
    const std::size_t equals = assignment.find('=');
    const std::string pattern = assignment.substr(0, equals);
    if (pattern == population_key && equals != std::string::npos)
        return apply_population(document, assignment.substr(equals + 1));
    const std::string origin = fmt::format("{}: --set {}", document.name, assignment);
    try {
        if (equals == std::string::npos) fail("found no '='; allowed: PATH=VALUE or PATH*=FACTOR");
        return change_keys(document, pattern, assignment.substr(equals + 1), origin, policy);
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

bool is_product(std::string_view path) {
    return path.size() > 1 && path.ends_with('*') && !path.ends_with(".*");
}

}  // namespace ringfall
