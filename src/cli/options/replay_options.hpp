#pragma once

#include "cli/arguments.hpp"
#include "replay/recorder.hpp"

namespace ringfall::cli {

// --trace FROM..TO, for every command that records.
struct TraceOption {
    std::optional<std::string> window;

    void declare(Arguments& arguments);
    RecordOptions options() const;
};

// The value of an option in seconds or as M:SS; and the same as the nearest tick.
Seconds seconds_of_option(const std::string& name, const std::string& text);
Tick ticks_of_option(const std::string& name, const std::string& text, std::int32_t tick_rate);

// The table or kind that an option's value names.
std::size_t index_of_option(const std::string& name, const std::string& text,
                            const std::vector<Layout>& layouts);

// The agent that --agent names.
AgentId agent_of_option(const std::string& text, const Schema& schema);

}  // namespace ringfall::cli
