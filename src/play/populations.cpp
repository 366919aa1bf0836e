#include "play/populations.hpp"

#include <algorithm>
#include <filesystem>

#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "modes/modes.hpp"
#include "play/overrides.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/shipped.hpp"

namespace ringfall {
namespace {

constexpr ShippedFile population_files[] = {
#include "population_files.inc"
};

Population parse_population(std::string name, std::string_view text) {
    Population population{.name = std::move(name), .mode = std::string(modes().front().name)};
    const auto keys = [&population] {
        return Keys{
            key("description", "For people", population.description),
            key("mode", "The mode whose bots it changes", population.mode),
            required(key("set", "It lists the changes, as --set takes them", population.changes))};
    };
    try {
        read_keys(parse_json_text(text), {ObjectSlot{keys}});
    } catch (const KeyError& error) {
        fail("{}{}{}", error.path(), error.path().empty() ? "" : ": ", error.what());
    }
    for (const std::string& change : population.changes) {
        if (!change.starts_with("bots."))
            fail("set: found \"{}\"; allowed: a change whose path starts with bots", change);
    }
    return population;
}

// Readies the table of a change such as "bots.skills.*.reaction*=2". False if the change names an
// entry that the scenario does not have.
bool prepare_table(Document& document, const std::string& change) {
    const KeyPath path = split_path(std::string_view(change).substr(0, change.find('=')));
    if (path.size() < 4) return true;
    const Json* entry = find_keys(document.json, std::span(path).first(3));
    if (path[2] != "*") return entry != nullptr && !entry->is_null();
    const Json* table = find_keys(document.json, std::span(path).first(2));
    if (table == nullptr || std::ranges::all_of(*table, &Json::is_null))
        apply_override(document, fmt::format("bots.{}.default={{}}", path[1]));
    return true;
}

}  // namespace

bool Population::suits(const Document& scenario) const {
    const Json played = scenario.json.value("mode", Json());
    return changes.empty() || (played.is_null() ? Json(modes().front().name) : played) == mode;
}

std::vector<Population> shipped_populations() {
    std::vector<Population> populations;
    for (const ShippedFile& file : population_files)
        populations.push_back(parse_population(std::string(file.stem()), file.text));
    return populations;
}

Population load_population(const std::string& name_or_path) {
    if (name_or_path == own_population) return {name_or_path, "The scenario's own bots."};
    std::vector<std::string> names{std::string(own_population)};
    for (const Population& population : shipped_populations()) {
        if (population.name == name_or_path) return population;
        names.push_back(population.name);
    }
    std::error_code unknown;
    if (!std::filesystem::exists(name_or_path, unknown)) {
        fail("found no population \"{}\"{}; allowed: {}, or a file", name_or_path,
             did_you_mean(name_or_path, names), joined(names));
    }
    return parse_file(name_or_path,
                      [&](std::string_view text) { return parse_population(name_or_path, text); });
}

std::string population_override(std::string_view name) {
    return fmt::format("{}={}", population_key, name);
}

std::string apply_population(Document& document, const std::string& name_or_path) {
    const Population population = load_population(name_or_path);
    if (!population.suits(document)) {
        fail("the population {} is for the mode {}, which {} does not play", population.name,
             population.mode, document.name);
    }
    // A new entry is no mistake here.
    const WarningCollector unheeded;
    try {
        for (const std::string& change : population.changes) {
            if (prepare_table(document, change))
                apply_override(document, change, OutOfRange::clamp);
        }
    } catch (const Error& error) {
        fail("the population {}: {}", population.name, error.what());
    }
    return fmt::format("population {}{}{}", population.name,
                       population.description.empty() ? "" : ": ", population.description);
}

}  // namespace ringfall
