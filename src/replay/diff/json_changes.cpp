#include "replay/diff/json_changes.hpp"

namespace ringfall {
namespace {

bool is_list_of_parts(const Json& json) {
    return json.is_array() && !json.empty() && !json.front().is_number();
}

void collect_changes(const Json& a, const Json& b, const std::string& path,
                     std::vector<JsonChange>& changes) {
    if (a == b) return;
    const Json absent;
    const std::string prefix = path.empty() ? "" : path + ".";
    if (a.is_object() && b.is_object()) {
        for (const auto& item : a.items()) {
            const Json& other = b.contains(item.key()) ? b[item.key()] : absent;
            collect_changes(item.value(), other, prefix + item.key(), changes);
        }
        for (const auto& item : b.items()) {
            if (a.contains(item.key())) continue;
            collect_changes(absent, item.value(), prefix + item.key(), changes);
        }
    } else if (is_list_of_parts(a) && is_list_of_parts(b)) {
        for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
            collect_changes(i < a.size() ? a[i] : absent, i < b.size() ? b[i] : absent,
                            prefix + std::to_string(i), changes);
        }
    } else {
        changes.push_back({path, a, b});
    }
}

}  // namespace

std::vector<JsonChange> changes_between(const Json& a, const Json& b) {
    std::vector<JsonChange> changes;
    collect_changes(a, b, "", changes);
    return changes;
}

}  // namespace ringfall
