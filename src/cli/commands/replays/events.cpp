#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "io/text.hpp"
#include "replay/describe.hpp"
#include "replay/replay.hpp"

namespace ringfall::cli {
namespace {

struct EventsAction : Action {
    std::string path;
    std::vector<std::string> kinds;
    std::vector<std::string> agents;
    std::optional<std::string> from;
    std::optional<std::string> to;
    bool feed = false;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "A replay");
        arguments.option("--kind", kinds, "Only events of this kind; repeatable");
        arguments.option("--agent", agents, "Only events that name this agent; repeatable");
        arguments.option("--from", from, "Only from this time on, in seconds or as M:SS");
        arguments.option("--to", to, "Only up to this time, in seconds or as M:SS");
        arguments.flag("--feed", feed, "Print for people: the kill feed, or the kinds asked for");
        arguments.flag("--json", json, "Print one JSON list, not JSON Lines");
    }

    std::vector<bool> wanted_kinds(const Schema& schema) const {
        std::vector<bool> wanted(schema.events.size(), kinds.empty() && !feed);
        for (const std::string& kind : kinds) {
            wanted[index_of_option("--kind", kind, schema.events)] = true;
        }
        const auto kill = index_named(schema.events, "kill");
        if (kinds.empty() && kill) wanted[*kill] = true;
        return wanted;
    }

    Exit run() override {
        if (feed && json) fail("--feed is for people and --json for programs; give one of them");
        const Replay replay = read_replay(path);
        const Schema& schema = replay.header().schema;
        const std::int32_t rate = replay.header().tick_rate;
        const std::vector<bool> wanted = wanted_kinds(schema);
        std::vector<AgentId> ids;
        ids.reserve(agents.size());
        for (const std::string& name : agents) ids.push_back(agent_of_option(name, schema));
        const Tick first = from ? ticks_of_option("--from", *from, rate) : 0;
        const Tick last = to ? ticks_of_option("--to", *to, rate) : replay.ticks();

        Json list = Json::array();
        TickReader reader(replay);
        for (Tick tick = first; tick <= std::min(last, replay.ticks()); ++tick) {
            for (const Event& event : reader.at(tick).events) {
                const Layout& layout = schema.events[event.kind];
                const auto named = [&](AgentId id) { return concerns(event, layout, id); };
                if (!wanted[event.kind]) continue;
                if (!ids.empty() && std::ranges::none_of(ids, named)) continue;
                if (feed) {
                    say("{:>7}  {}", clock_time(tick, rate),
                        layout.name == "kill" ? kill_story(event, schema)
                                              : record_text(event, layout, schema));
                } else if (json) {
                    list.push_back(record_json(tick, rate, event, layout, schema));
                } else {
                    write_output(to_line(record_json(tick, rate, event, layout, schema)) + '\n');
                }
            }
        }
        if (json) print_json(list);
        return Exit::success;
    }
};

}  // namespace

Subcommand events_command() {
    return {"events", "List a replay's events as JSON Lines, or its kill feed",
            "ringfall events match.rfr --kind kill --from 600", std::make_shared<EventsAction>()};
}

}  // namespace ringfall::cli
