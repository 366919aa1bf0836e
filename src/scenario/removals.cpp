#include "scenario/removals.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "io/text.hpp"
#include "scenario/slots.hpp"

namespace ringfall {
namespace {

void collect_removals(const Json& before, const Json& after, const std::string& prefix,
                      const std::string& origin, std::vector<Document::Removal>& removals) {
    const Json absent;
    for (const auto& [name, value] : before.items()) {
        if (!value.is_object()) continue;
        const Json& now = after.contains(name) ? after[name] : absent;
        if (now.is_null() && !prefix.empty()) removals.push_back({name, prefix + name, origin});
        collect_removals(value, now, prefix + name + ".", origin, removals);
    }
}

}  // namespace

void note_removals(Document& document, const Json& before, const std::string& origin) {
    collect_removals(before, document.json, "", origin, document.removals);
}

std::string references_to_removed(const Document& document, const Slot& root,
                                  const std::string& fault) {
    const std::vector<NameUse> uses = names_in(root);
    std::set<std::string> settled;
    for (const NameUse& use : uses) {
        if (use.defines) settled.insert(use.name);
    }
    std::string text;
    const std::string* blamed = nullptr;
    bool explains_fault = false;
    for (const Document::Removal& removal : std::views::reverse(document.removals)) {
        if (!settled.insert(removal.name).second) continue;
        std::vector<std::string> paths;
        for (const NameUse& use : uses) {
            if (use.name != removal.name) continue;
            paths.push_back(use.path);
            explains_fault = explains_fault || (use.path + ".").starts_with(fault + ".");
        }
        if (paths.empty()) continue;
        if (blamed != nullptr) text += "; ";
        if (blamed == nullptr || *blamed != removal.origin) text += removal.origin + ": ";
        blamed = &removal.origin;
        text += fmt::format("{} is removed, but \"{}\" is still named by {}", removal.path,
                            removal.name, joined(paths));
    }
    return explains_fault ? text + "; remove or change those too" : "";
}

}  // namespace ringfall
