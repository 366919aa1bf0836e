#include "cli/options/replay_options.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "io/text.hpp"

namespace ringfall::cli {

void TraceOption::declare(Arguments& arguments) {
    arguments.option("--trace", window, "FROM..TO stores the whole state at each of those ticks");
}

RecordOptions TraceOption::options() const {
    if (!window) return {};
    const auto range = parse_range(*window);
    if (!range || range->second > INT32_MAX) {
        fail("--trace: found \"{}\"; allowed: ticks FROM..TO, such as 400..420", *window);
    }
    return {.trace = {static_cast<Tick>(range->first), static_cast<Tick>(range->second)}};
}

Seconds seconds_of_option(const std::string& name, const std::string& text) {
    constexpr std::int64_t longest = INT32_MAX;
    std::int64_t time = 0;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(':', start), text.size());
        const std::optional<std::int64_t> part = parse_decimal(text.substr(start, end - start));
        if (!part || *part < 0 || (start > 0 && *part >= seconds(60)))
            fail("{}: found \"{}\"; allowed: seconds, such as 90.5, or a time such as 1:30", name,
                 text);
        time = std::min(time * 60 + *part, longest);
        start = end + 1;
    }
    return narrow(time);
}

Tick ticks_of_option(const std::string& name, const std::string& text, std::int32_t tick_rate) {
    return to_ticks(seconds_of_option(name, text), tick_rate);
}

std::size_t index_of_option(const std::string& name, const std::string& text,
                            const std::vector<Layout>& layouts) {
    if (const auto index = index_named(layouts, text)) return *index;
    std::vector<std::string> allowed;
    allowed.reserve(layouts.size());
    for (const Layout& layout : layouts) allowed.push_back(layout.name);
    fail("{}: found \"{}\"; allowed: {}", name, text, joined(allowed));
}

AgentId agent_of_option(const std::string& text, const Schema& schema) {
    const std::vector<std::string>& names = schema.labels.at("agent");
    const auto found = std::ranges::find(names, text);
    if (found != names.end()) return narrow(found - names.begin());
    fail("--agent: found \"{}\"{}; allowed: the name of an agent of this match", text,
         did_you_mean(text, names));
}

}  // namespace ringfall::cli
