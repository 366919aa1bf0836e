#pragma once

#include "engine/state/record.hpp"
#include "engine/state/schema.hpp"
#include "lab/metrics/expect.hpp"

// What `find` asks of one match.

namespace ringfall::lab {

// The events of one kind that pass every test of their fields.
struct EventFilter {
    std::size_t kind = 0;
    std::vector<Expectation> tests;

    bool passes(const Event& event, Tick tick, std::int32_t tick_rate, const Schema& schema) const;
};

// "duration > 1400" tests a figure of the match's report, and
// "events.kill[weapon == awm, distance > 300] >= 2" the number of such events.
struct Condition {
    Expectation test;
    std::optional<EventFilter> events;
};

// Refuses a test of something that is one of `words`, unless it compares with one of them.
void check_word(const Expectation& test, std::span<const std::string> words);

// Without a schema, events are refused.
Condition parse_condition(const std::string& text, const Schema* schema);

}  // namespace ringfall::lab
