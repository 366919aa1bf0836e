#pragma once

#include "engine/state/result.hpp"
#include "engine/state/schema.hpp"

namespace ringfall::cli {

// A match's deaths, counted from its events. Where the dead return, its last state shows only some.
class DeathCounts {
public:
    DeathCounts(const Schema& schema, std::size_t agents);

    void note(std::span<const Event> events);

    // Adds the dead of whom no event told, as in a mode without kill events.
    void note_end(std::span<const AgentSummary> agents);

    int total() const { return total_; }
    int returns() const { return returns_; }
    int of(AgentId agent) const { return by_agent_[agent]; }

    // "30 gun, 2 zone", and after it "(32 in all; 12 returns)" if anyone returned.
    std::string text() const;

private:
    // A kind of event, and where a field is among its values.
    struct Column {
        std::size_t kind = 0;
        std::size_t field = 0;
    };

    static std::optional<Column> find(const Schema& schema, std::string_view event,
                                      std::string_view field);
    std::optional<AgentId> agent_in(const Event& event, const std::optional<Column>& column) const;
    void add(AgentId victim, std::int32_t cause);

    std::optional<Column> victim_;
    std::optional<Column> cause_;
    std::optional<Column> spawned_;
    std::vector<int> by_agent_;
    std::vector<bool> dead_;
    std::array<int, cause_names.size()> by_cause_{};
    int total_ = 0;
    int returns_ = 0;
};

}  // namespace ringfall::cli
