#include "scenario/warnings.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "io/text.hpp"
#include "scenario/place_warnings.hpp"
#include "scenario/slots.hpp"
#include "scenario/zone_escape.hpp"

namespace ringfall {
namespace {

// A list replaces the inherited one whole, so one who lists a phase to change it loses the rest.
void warn_of_dropped_phases(const Document& document, std::vector<std::string>& warnings) {
    const Document::Origin* parent = nullptr;
    std::size_t inherited = 0;
    for (const Document::Origin& origin : document.origins) {
        const Json* phases = find_path(origin.json, "circles.phases");
        if (phases == nullptr || !phases->is_array()) continue;
        if (parent != nullptr && phases->size() < inherited) {
            warnings.push_back(fmt::format(
                "{} replaces the {} phases of {} with {}: lists are not merged, so repeat those "
                "that should stay",
                origin.name, inherited, parent->name, phases->size()));
        }
        parent = &origin;
        inherited = phases->size();
    }
}

std::string without_case_and_signs(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain,
                  [](unsigned char letter) { return std::ispunct(letter) || letter == ' '; });
    return plain;
}

// One who misspells the weapon that a file is to change makes a new one, which nobody ever finds.
void warn_of_near_names(const Document& document, BotCatalog bots,
                        std::vector<std::string>& warnings) {
    const std::vector<NameUse> uses = names_in(read_unresolved(document, bots));
    std::set<std::string> used;
    for (const NameUse& use : uses) {
        if (!use.defines) used.insert(use.name);
    }
    const auto is_slip = [&](const std::string& name, const std::string& known) {
        if (used.contains(name)) return false;
        return without_case_and_signs(name) == without_case_and_signs(known) ||
               (used.contains(known) && !did_you_mean(name, {&known, 1}).empty());
    };
    Json inherited = Json::object();
    for (const Document::Origin& origin : document.origins) {
        if (!origin.set_path.empty()) break;  // overrides warn by themselves
        for (const NameUse& use : uses) {
            if (!use.defines || find_path(origin.json, use.path) == nullptr) continue;
            const std::string section = use.path.substr(0, use.path.size() - use.name.size() - 1);
            const Json* table = find_path(inherited, section);
            if (table == nullptr || table->contains(use.name)) continue;
            std::vector<std::string> near;
            for (const auto& entry : table->items()) {
                if (is_slip(use.name, entry.key())) near.push_back(entry.key());
            }
            if (near.empty()) continue;
            warnings.push_back(fmt::format("{} adds {}, which nothing names{}", origin.name,
                                           use.path, did_you_mean(use.name, near)));
        }
        merge_into(inherited, origin.json);
    }
}

}  // namespace

std::vector<std::string> doubted_keys(const Document& document, const Game& game) {
    std::vector<std::string> warnings;
    for (const Doubt& doubt : game.scenario.rules->doubts(game.scenario)) {
        // `base` has regions for any map, so some will not fit this one.
        if (document.origin_of(doubt.path) == "base.json (shipped)") continue;
        warnings.push_back(fmt::format("{} {}", doubt.path, doubt.text));
    }
    return warnings;
}

std::vector<std::string> warnings_about(const Document& document, const Game& game,
                                        BotCatalog bots) {
    std::vector<std::string> warnings;
    warn_of_dropped_phases(document, warnings);
    warn_of_near_names(document, bots, warnings);
    std::ranges::move(fast_edge_warnings(game), std::back_inserter(warnings));
    warn_of_empty_places(game, warnings);
    std::ranges::move(doubted_keys(document, game), std::back_inserter(warnings));
    return warnings;
}

}  // namespace ringfall
