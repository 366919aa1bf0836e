#include "lab/studies/find/conditions.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "io/text.hpp"
#include "replay/describe.hpp"

namespace ringfall::lab {
namespace {

constexpr std::string_view events_prefix = "events.";

// Two moments and the event's own fields, flat: "position.x".
std::vector<std::string> field_names(const Layout& layout) {
    std::vector<std::string> names{"time", "tick"};
    for (const Field& field : layout.fields) names.push_back(field.name);
    return names;
}

[[noreturn]] void refuse_word(std::string_view what, const std::string& word,
                              std::span<const std::string> known) {
    constexpr std::size_t most_listed = 40;
    fail("--where: found the {} \"{}\"{}; allowed: {}{}", what, word, did_you_mean(word, known),
         joined(known.first(std::min(known.size(), most_listed))),
         known.size() > most_listed ? " and more" : "");
}

Expectation parse_test(const std::string& text) {
    try {
        return parse_expectation(text);
    } catch (const Error&) {
        fail(
            "--where: found \"{}\"; allowed: NAME in LOW..HIGH, or NAME, one of < <= > >= == != "
            "and a value, such as 'duration > 900' or 'events.kill[distance > 200] >= 2'",
            text);
    }
}

// A test that no event could pass is a slip, which would otherwise cost a whole search.
Expectation parse_field_test(const std::string& text, const Layout& layout, const Schema& schema) {
    Expectation test = parse_test(text);
    const std::vector<std::string> names = field_names(layout);
    if (std::ranges::count(names, test.path) == 0) refuse_word("field", test.path, names);
    const std::optional<std::size_t> index = index_named(layout.fields, test.path);
    const Field field = index ? layout.fields[*index] : Field();
    std::vector<std::string> words;
    if (field.unit == Unit::flag) words = {"true", "false"};
    if (const auto labels = schema.labels.find(field.labels); labels != schema.labels.end())
        words = labels->second;
    if (words.empty()) {
        holds(test, 0);
    } else {
        check_word(test, words);
    }
    return test;
}

EventFilter parse_filter(const std::string& kind, std::string_view tests, const Schema& schema) {
    const std::optional<std::size_t> index = index_named(schema.events, kind);
    if (!index) {
        std::vector<std::string> kinds;
        kinds.reserve(schema.events.size());
        for (const Layout& layout : schema.events) kinds.push_back(layout.name);
        refuse_word("event", kind, kinds);
    }
    EventFilter filter{*index};
    while (!trimmed(tests).empty()) {
        const std::string test(tests.substr(0, tests.find(',')));
        filter.tests.push_back(
            parse_field_test(std::string(trimmed(test)), schema.events[*index], schema));
        tests.remove_prefix(std::min(test.size() + 1, tests.size()));
    }
    return filter;
}

}  // namespace

bool EventFilter::passes(const Event& event, Tick tick, std::int32_t tick_rate,
                         const Schema& schema) const {
    if (std::cmp_not_equal(event.kind, kind)) return false;
    const std::vector<Field>& fields = schema.events[kind].fields;
    return std::ranges::all_of(tests, [&](const Expectation& test) {
        if (test.path == "time") return holds(test, seconds_json(tick, tick_rate));
        if (test.path == "tick") return holds(test, tick);
        const std::size_t index = *index_named(fields, test.path);
        return holds(test, value_json(event.values[index], fields[index], schema));
    });
}

void check_word(const Expectation& test, std::span<const std::string> words) {
    if (test.relation != "==" && test.relation != "!=")
        fail("--where: found \"{}\"; allowed: == or !=, as {} is no number", test.text, test.path);
    if (std::ranges::count(words, test.word) == 0) refuse_word(test.path, test.word, words);
}

Condition parse_condition(const std::string& text, const Schema* schema) {
    const std::string_view whole = trimmed(text);
    if (!whole.starts_with(events_prefix)) {
        Expectation test = parse_test(text);
        // The first is that of a match which has not ended.
        const std::vector<std::string> outcomes(outcome_names.begin() + 1, outcome_names.end());
        if (test.path == "outcome") check_word(test, outcomes);
        return {std::move(test)};
    }
    if (schema == nullptr)
        fail("--where {}: a store keeps no events; give the scenario to play it again", text);
    std::string_view rest = whole.substr(events_prefix.size());
    const std::string kind(rest.substr(0, rest.find_first_of("[ <>=!")));
    rest = trimmed(rest.substr(kind.size()));
    std::string_view tests;
    if (rest.starts_with('[')) {
        const std::size_t end = rest.rfind(']');
        if (end == std::string_view::npos) fail("--where: found no ] in \"{}\"", text);
        tests = rest.substr(1, end - 1);
        rest = trimmed(rest.substr(end + 1));
    }
    Condition condition{parse_test(fmt::format("events.{} {}", kind, rest.empty() ? "> 0" : rest)),
                        parse_filter(kind, tests, *schema)};
    condition.test.text = text;
    condition.test.path = trimmed(whole.substr(0, whole.size() - rest.size()));
    holds(condition.test, 0);
    return condition;
}

}  // namespace ringfall::lab
