#include "cli/print/death_counts.hpp"

#include "cli/output.hpp"
#include "io/text.hpp"

namespace ringfall::cli {

DeathCounts::DeathCounts(const Schema& schema, std::size_t agents)
    : victim_(find(schema, "kill", "victim")),
      cause_(find(schema, "kill", "cause")),
      spawned_(find(schema, "spawn", "agent")),
      by_agent_(agents),
      dead_(agents) {}

std::optional<DeathCounts::Column> DeathCounts::find(const Schema& schema, std::string_view event,
                                                     std::string_view field) {
    const auto kind = index_named(schema.events, event);
    if (!kind) return std::nullopt;
    const auto index = index_named(schema.events[*kind].fields, field);
    if (!index) return std::nullopt;
    return Column{*kind, *index};
}

// A replay's events may hold any number.
std::optional<AgentId> DeathCounts::agent_in(const Event& event,
                                             const std::optional<Column>& column) const {
    if (!column || static_cast<std::size_t>(event.kind) != column->kind) return std::nullopt;
    const AgentId agent = event.values[column->field];
    if (agent < 0 || agent >= std::ssize(dead_)) return std::nullopt;
    return agent;
}

void DeathCounts::add(AgentId victim, std::int32_t cause) {
    const bool known = cause >= 0 && cause < std::ssize(by_cause_);
    ++by_cause_[known ? cause : static_cast<std::int32_t>(Cause::other)];
    ++by_agent_[victim];
    ++total_;
    dead_[victim] = true;
}

void DeathCounts::note(std::span<const Event> events) {
    for (const Event& event : events) {
        if (const auto victim = agent_in(event, victim_))
            add(*victim, cause_ ? event.values[cause_->field] : none);
        if (const auto agent = agent_in(event, spawned_); agent && dead_[*agent]) {
            dead_[*agent] = false;
            ++returns_;
        }
    }
}

void DeathCounts::note_end(std::span<const AgentSummary> agents) {
    for (AgentId id = 0; id < std::min(std::ssize(agents), std::ssize(dead_)); ++id) {
        if (!agents[id].alive() && !dead_[id])
            add(id, static_cast<std::int32_t>(agents[id].death_cause));
    }
}

std::string DeathCounts::text() const {
    if (total_ == 0) return "none";
    std::vector<std::string> counts;
    for (std::size_t cause = 0; cause < by_cause_.size(); ++cause) {
        if (by_cause_[cause] > 0)
            counts.push_back(fmt::format("{} {}", by_cause_[cause], cause_names[cause]));
    }
    if (returns_ == 0) return joined(counts);
    return fmt::format("{} ({} in all; {})", joined(counts), total_, counted(returns_, "return"));
}

}  // namespace ringfall::cli
