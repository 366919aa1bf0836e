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

Tick ticks_of_option(const std::string& name, const std::string& text, std::int32_t tick_rate) {
    const std::optional<std::int64_t> time = parse_decimal(text);
    if (!time || *time < 0) fail("{}: found \"{}\"; allowed: seconds, such as 90.5", name, text);
    return to_ticks(narrow(std::min<std::int64_t>(*time, INT32_MAX)), tick_rate);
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

std::string shell_path(const std::string& path) {
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".rfr" || entry.is_directory()) continue;
        names.push_back(entry.path().lexically_relative(folder));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace ringfall::cli
