#pragma once

#include "engine/state/record.hpp"

namespace ringfall {

// Rewrites commands or events for another build's layouts, matching kinds and fields by name. A
// kind that `to` lacks is dropped, and a field that `from` lacks has its initial value.
class Translation {
public:
    Translation(const std::vector<Layout>& from, const std::vector<Layout>& to);

    // Valid until the next call.
    std::span<const Record> operator()(std::span<const Record> records);

private:
    struct Kind {
        std::optional<Record> blank;  // of the target's kind, with its initial values
        std::vector<std::optional<std::size_t>> sources;  // by the target's field
    };

    bool same_ = false;
    std::vector<Kind> kinds_;
    std::vector<Record> translated_;
};

// What both lists have, by name. If one holds all of the other, the result is that other.
std::vector<Layout> shared_layouts(const std::vector<Layout>& a, const std::vector<Layout>& b);

// What only `a` has: "agents.stamina", or "grenades" for a whole layout.
std::vector<std::string> only_in(const std::vector<Layout>& a, const std::vector<Layout>& b);

}  // namespace ringfall
