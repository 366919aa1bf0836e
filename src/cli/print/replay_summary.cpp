#include "cli/print/replay_summary.hpp"

#include "cli/output.hpp"
#include "cli/print/death_counts.hpp"
#include "io/text.hpp"
#include "replay/describe.hpp"
#include "replay/diff/json_changes.hpp"
#include "replay/format/documents.hpp"

namespace ringfall::cli {
namespace {

Json counts_by_kind(const Replay& replay, const std::vector<Layout>& layouts,
                    std::span<const Record> RecordedTick::* records) {
    std::vector<std::size_t> counts(layouts.size());
    TickReader reader(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        const RecordedTick recorded = reader.at(tick);
        for (const Record& record : recorded.*records) ++counts[record.kind];
    }
    Json json = Json::object();
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0) json[layouts[kind].name] = counts[kind];
    }
    return json;
}

DeathCounts deaths_in(const Replay& replay) {
    DeathCounts deaths(replay.header().schema, replay.header().teams.size());
    TickReader reader(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) deaths.note(reader.at(tick).events);
    if (replay.result()) deaths.note_end(replay.result()->agents);
    return deaths;
}

std::string counts_text(const Json& counts) {
    std::vector<std::string> parts;
    for (const auto& count : counts.items()) {
        parts.push_back(to_line(count.value()) + " " + count.key());
    }
    return parts.empty() ? "none" : joined(parts);
}

void print_forks(const Header& header) {
    const Json* before = &header.scenario;
    for (const Fork& fork : header.forks) {
        say("fork       of {} at {}", to_hex(fork.parent),
            moment_text(fork.tick, header.tick_rate));
        if (fork.seed) say("             seed {}", *fork.seed);
        for (const JsonChange& change : changes_between(*before, fork.scenario)) {
            say("             {} {} to {}", change.path, to_line(change.a), to_line(change.b));
        }
        before = &fork.scenario;
    }
}

}  // namespace

Json ending_json(const Replay& replay) {
    const std::optional<MatchResult>& result = replay.result();
    return {{"ticks", replay.ticks()},
            {"duration", seconds_json(replay.ticks(), replay.header().tick_rate)},
            {"outcome", result ? Json(outcome_names[static_cast<int>(result->outcome)]) : Json()},
            {"winners", result ? Json(winner_names(replay.header(), *result)) : Json::array()},
            {"hash", to_hex(TickReader(replay).at(replay.ticks()).hash)}};
}

std::string ending_text(const Replay& replay) {
    std::string ending = "stops unfinished";
    if (const std::optional<MatchResult>& result = replay.result()) {
        ending = outcome_names[static_cast<int>(result->outcome)];
        if (result->winner != none)
            ending += " for " + joined(winner_names(replay.header(), *result));
    }
    return fmt::format("{} after {} ({})", ending,
                       clock_time(replay.ticks(), replay.header().tick_rate),
                       counted(replay.ticks(), "tick"));
}

Json summary_json(const Replay& replay) {
    const Schema& schema = replay.header().schema;
    Json json = ending_json(replay);
    json["agents"] = replay.header().teams.size();
    json["deaths"] = deaths_in(replay).total();
    json["bytes"] = replay.bytes().size();
    json["checksum"] = to_hex(replay.checksum());
    json["keyframes"] = replay.keyframe_ticks();
    json["commands"] = counts_by_kind(replay, schema.commands, &RecordedTick::commands);
    json["events"] = counts_by_kind(replay, schema.events, &RecordedTick::events);
    json.update(header_json(replay.header()));
    return json;
}

void print_summary(const Replay& replay) {
    const Header& header = replay.header();
    const Json summary = summary_json(replay);
    say("match      {}, {} in {}, seed {}", header.mode, counted(std::ssize(header.teams), "agent"),
        counted(std::ssize(header.schema.labels.at("team")), "team"), header.seed);
    print_forks(header);
    say("result     {}", ending_text(replay));
    say("deaths     {}", deaths_in(replay).text());
    say("hash       {}", summary["hash"].get<std::string>());
    say("written by Ringfall {} (format {}, rules revision {}, bots revision {})", header.build,
        replay_format, header.rules_revision, header.bots_revision);
    say("commands   {}", counts_text(summary["commands"]));
    say("events     {}", counts_text(summary["events"]));
    say("file       {} bytes, {}, checksum {}", replay.bytes().size(),
        counted(std::ssize(replay.keyframe_ticks()), "keyframe"), to_hex(replay.checksum()));
}

}  // namespace ringfall::cli
