#include "replay/diff/diff.hpp"

#include <algorithm>

#include "replay/format/documents.hpp"
#include "replay/playback.hpp"

namespace ringfall {
namespace {

constexpr std::size_t context_events = 5;

Json comparable_header(const Header& header) {
    Json json = header_json(header);
    json.erase("schema");
    json.erase("teams");
    json.erase("tick_rate");
    json["scenario"].erase("seed");
    json["forks"] = Json::object();
    for (std::size_t i = 0; i < header.forks.size(); ++i) {
        const Fork& fork = header.forks[i];
        const Json& before = i == 0 ? header.scenario : header.forks[i - 1].scenario;
        Json& entry = json["forks"][std::to_string(i)] = {{"tick", fork.tick}};
        if (fork.seed) entry["seed"] = std::to_string(*fork.seed);
        for (const JsonChange& change : changes_between(before, fork.scenario)) {
            entry[change.path] = change.b;
        }
    }
    return json;
}

// One replay, seen through the tables and fields that both have.
class Side {
public:
    Side(const Replay& source, const std::vector<Layout>& shared)
        : replay(&source), finder(source), shared_(&shared) {}

    std::optional<Snapshot> state(Tick tick) {
        const std::optional<Snapshot> own = finder.at(tick);
        if (!own) return std::nullopt;
        return reshape(*own, replay->header().schema.tables, *shared_);
    }

    // Of every tick; absent if that takes a re-simulation which this build cannot do.
    std::optional<std::vector<Hash>> hashes() {
        if (replay->header().schema.tables == *shared_) return replay->hashes();
        Playback* const playback = finder.playback();
        if (playback == nullptr) return std::nullopt;
        std::vector<Hash> hashes;
        std::optional<StateHasher> hasher;
        const Game* hashed = nullptr;
        for (playback->seek(0); playback->faithful(); playback->step()) {
            if (std::exchange(hashed, &playback->game()) != &playback->game()) {
                hasher.emplace(playback->match(), *shared_);
            }
            hashes.push_back((*hasher)());
            if (playback->at_end()) break;
        }
        if (std::ssize(hashes) <= replay->ticks()) return std::nullopt;
        return hashes;
    }

    const Replay* replay;
    StateFinder finder;

private:
    const std::vector<Layout>* shared_;
};

// The ticks that either replay stores, and both reach.
std::vector<Tick> stored_ticks(const Replay& a, const Replay& b) {
    std::vector<Tick> ticks;
    std::ranges::set_union(a.keyframe_ticks(), b.keyframe_ticks(), std::back_inserter(ticks));
    std::erase_if(ticks, [&](Tick tick) { return tick > std::min(a.ticks(), b.ticks()); });
    return ticks;
}

struct Sample {
    Tick tick = 0;
    bool same = false;
};

// Every tick if hashes can be had, or else those at which both states can.
std::vector<Sample> sample_states(Side& a, Side& b) {
    std::vector<Sample> samples;
    const auto a_hashes = a.hashes();
    const auto b_hashes = a_hashes ? b.hashes() : std::nullopt;
    if (b_hashes) {
        for (Tick tick = 0; tick <= std::min(a.replay->ticks(), b.replay->ticks()); ++tick) {
            samples.push_back({tick, (*a_hashes)[tick] == (*b_hashes)[tick]});
        }
        return samples;
    }
    for (const Tick tick : stored_ticks(*a.replay, *b.replay)) {
        const auto a_state = a.state(tick);
        const auto b_state = a_state ? b.state(tick) : std::nullopt;
        if (b_state) samples.push_back({tick, *a_state == *b_state});
    }
    return samples;
}

void find_parting(Side& a, Side& b, Comparison& result) {
    const std::vector<Sample> samples = sample_states(a, b);
    const auto parting = std::ranges::find(samples, false, &Sample::same);
    if (parting == samples.end()) {
        result.exact_tick = std::ssize(samples) > std::min(a.replay->ticks(), b.replay->ticks());
        return;
    }
    result.tick = parting->tick;
    result.suspects = {parting == samples.begin() ? 0 : parting[-1].tick + 1, parting->tick};
    result.exact_tick = result.suspects.first == result.suspects.last;
    const auto meeting = std::ranges::find(parting, samples.end(), true, &Sample::same);
    if (meeting == samples.end()) return;
    result.meets_again = meeting->tick;
    result.stays_met = std::ranges::all_of(meeting, samples.end(), &Sample::same);
}

void find_fields(Side& a, Side& b, Comparison& result) {
    std::vector<Tick> candidates = stored_ticks(*a.replay, *b.replay);
    std::erase_if(candidates, [&result](Tick tick) { return tick <= *result.tick; });
    candidates.insert(candidates.begin(), *result.tick);
    for (const Tick tick : candidates) {
        const auto a_state = a.state(tick);
        const auto b_state = b.state(tick);
        if (tick == *result.tick) result.needs_trace = {!a_state, !b_state};
        if (!a_state || !b_state) continue;
        result.cells = differences_between(*a_state, *b_state, result.tables);
        if (result.cells.empty()) continue;
        result.fields_tick = tick;
        break;
    }
    if (!result.exact_tick) result.needs_trace = {true, true};
}

// A replay's commands or events, seen through the kinds and fields that both replays have.
struct RecordSide {
    Translation translate;

    // The record of the replay's own that is at this place among the shared ones.
    std::optional<Record> original(std::span<const Record> own, std::size_t place) {
        for (const Record& record : own) {
            if (!translate({&record, 1}).empty() && place-- == 0) return record;
        }
        return std::nullopt;
    }
};

std::optional<RecordDifference> first_difference(const Replay& a, const Replay& b,
                                                 std::vector<Layout> Schema::* layouts,
                                                 std::span<const Record> RecordedTick::* records) {
    const std::vector<Layout>& a_layouts = a.header().schema.*layouts;
    const std::vector<Layout>& b_layouts = b.header().schema.*layouts;
    const std::vector<Layout> shared = shared_layouts(a_layouts, b_layouts);
    RecordSide a_side{{a_layouts, shared}};
    RecordSide b_side{{b_layouts, shared}};
    TickReader a_reader(a);
    TickReader b_reader(b);
    for (Tick tick = 0; tick <= std::min(a.ticks(), b.ticks()); ++tick) {
        const std::span<const Record> a_own = a_reader.at(tick).*records;
        const std::span<const Record> b_own = b_reader.at(tick).*records;
        const std::span<const Record> left = a_side.translate(a_own);
        const std::span<const Record> right = b_side.translate(b_own);
        if (std::ranges::equal(left, right)) continue;
        const std::size_t place = std::ranges::mismatch(left, right).in1 - left.begin();
        return {{tick, {a_side.original(a_own, place), b_side.original(b_own, place)}}};
    }
    return std::nullopt;
}

std::vector<TimedEvent> events_before(const Replay& replay, Tick tick) {
    std::vector<TimedEvent> found;
    TickReader reader(replay);
    while (tick-- > 0 && found.size() < context_events) {
        const std::span<const Event> events = reader.at(tick).events;
        for (std::size_t i = events.size(); i-- > 0 && found.size() < context_events;) {
            found.insert(found.begin(), {tick, events[i]});
        }
    }
    return found;
}

}  // namespace

Comparison compare_replays(const Replay& a, const Replay& b) {
    const Schema& a_schema = a.header().schema;
    const Schema& b_schema = b.header().schema;
    Comparison result{
        .header = changes_between(comparable_header(a.header()), comparable_header(b.header())),
        .tables = shared_layouts(a_schema.tables, b_schema.tables),
        .same_length = a.ticks() == b.ticks()};
    for (const auto list : {&Schema::tables, &Schema::commands, &Schema::events}) {
        std::ranges::move(only_in(a_schema.*list, b_schema.*list),
                          std::back_inserter(result.own_columns[0]));
        std::ranges::move(only_in(b_schema.*list, a_schema.*list),
                          std::back_inserter(result.own_columns[1]));
    }

    Side a_side(a, result.tables);
    Side b_side(b, result.tables);
    find_parting(a_side, b_side, result);
    if (result.tick) find_fields(a_side, b_side, result);
    result.command = first_difference(a, b, &Schema::commands, &RecordedTick::commands);
    result.event = first_difference(a, b, &Schema::events, &RecordedTick::events);
    if (result.tick || result.event) {
        const Tick event_tick = result.event ? result.event->tick : *result.tick;
        result.context = events_before(a, std::min(event_tick, result.tick.value_or(event_tick)));
    }
    return result;
}

}  // namespace ringfall
