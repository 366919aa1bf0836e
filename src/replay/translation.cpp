#include "replay/translation.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ringfall {
namespace {

const Layout* counterpart(const Layout& layout, const std::vector<Layout>& others) {
    const auto index = index_named(others, layout.name);
    return index && others[*index].quiet == layout.quiet ? &others[*index] : nullptr;
}

}  // namespace

Translation::Translation(const std::vector<Layout>& from, const std::vector<Layout>& to)
    : same_(from == to) {
    for (const Layout& layout : from) {
        Kind& kind = kinds_.emplace_back();
        const std::optional<std::size_t> target = index_named(to, layout.name);
        if (!target) continue;
        kind.blank = {static_cast<std::int32_t>(*target)};
        for (const Field& field : to[*target].fields) {
            kind.blank->values.at(kind.sources.size()) = field.initial;
            kind.sources.push_back(index_named(layout.fields, field.name));
        }
    }
}

std::span<const Record> Translation::operator()(std::span<const Record> records) {
    if (same_) return records;
    translated_.clear();
    for (const Record& record : records) {
        const Kind& kind = kinds_.at(record.kind);
        if (!kind.blank) continue;
        Record& target = translated_.emplace_back(*kind.blank);
        for (std::size_t field = 0; field < kind.sources.size(); ++field) {
            if (kind.sources[field]) target.values[field] = record.values[*kind.sources[field]];
        }
    }
    return translated_;
}

std::vector<Layout> shared_layouts(const std::vector<Layout>& a, const std::vector<Layout>& b) {
    if (only_in(a, b).empty()) return a;
    if (only_in(b, a).empty()) return b;
    std::vector<Layout> shared;
    for (Layout layout : a) {
        const Layout* other = counterpart(layout, b);
        if (other == nullptr) continue;
        layout.first_id = std::max(layout.first_id, other->first_id);
        std::erase_if(layout.fields, [other](const Field& field) {
            return !index_named(other->fields, field.name);
        });
        if (!layout.fields.empty()) shared.push_back(std::move(layout));
    }
    return shared;
}

std::vector<std::string> only_in(const std::vector<Layout>& a, const std::vector<Layout>& b) {
    std::vector<std::string> names;
    for (const Layout& layout : a) {
        const Layout* other = counterpart(layout, b);
        if (other == nullptr) {
            names.push_back(layout.name);
            continue;
        }
        for (Id id = layout.first_id; id < other->first_id; ++id) {
            names.push_back(fmt::format("{} {}", layout.name, id));
        }
        for (const Field& field : layout.fields) {
            if (index_named(other->fields, field.name)) continue;
            names.push_back(layout.name + "." + field.name);
        }
    }
    return names;
}

}  // namespace ringfall
