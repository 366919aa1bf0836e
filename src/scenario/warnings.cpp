#include "scenario/warnings.hpp"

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

}  // namespace

std::vector<std::string> warnings_about(const Document& document, const Game& game) {
    std::vector<std::string> warnings;
    warn_of_dropped_phases(document, warnings);
    std::ranges::move(fast_edge_warnings(game), std::back_inserter(warnings));
    return warnings;
}

}  // namespace ringfall
