#include "lab/run/observer.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "lab/metrics/gauges.hpp"
#include "lab/metrics/match/lobby.hpp"
#include "lab/metrics/places.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

std::vector<EventKind> event_kinds(const Schema& schema) {
    std::vector<EventKind> kinds;
    kinds.reserve(schema.events.size());
    for (const Layout& layout : schema.events) kinds.emplace_back(schema, layout);
    return kinds;
}

}  // namespace

Observer::Observer(const Game& game)
    : game_(&game),
      scenario_(&game.scenario),
      towns_(named_towns(*game.scenario.map)),
      tallies_(game.scenario.rules->tallies()),
      kinds_(event_kinds(game.scenario.schema)),
      counters_(kinds_.size()),
      combat_(game.scenario, kinds_) {
    const Scenario& scenario = game.scenario;
    std::erase_if(tallies_, [&](const Tally& tally) {
        return !index_named(scenario.schema.events, tally.event);
    });
    for (std::size_t i = 0; i < tallies_.size(); ++i) add_counter(i);
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const RosterEntry& entrant = scenario.roster[id];
        roster_.push_back({.name = entrant.name,
                           .team = scenario.teams[entrant.team].name,
                           .group = group_name(game, entrant.group)});
    }
    begin();
}

void Observer::add_counter(std::size_t index) {
    const Schema& schema = scenario_->schema;
    const Tally& tally = tallies_[index];
    const std::size_t kind = *index_named(schema.events, tally.event);
    Counter counter{index, index_named(schema.events[kind].fields, tally.field)};
    if (counter.field) {
        const auto labels = labels_of(schema, schema.events[kind].fields[*counter.field]);
        counter.label = narrow(std::ranges::find(labels, tally.label) - labels.begin());
    }
    counters_[kind].push_back(counter);
}

void Observer::begin() {
    record_ = {};
    traces_.assign(roster_.size(), {});
    counts_.assign(tallies_.size(), 0);
    pickups_.assign(scenario_->places.size(), 0);
    last_circle_.reset();
}

void Observer::note(const Event& event, const Match& match) {
    for (const Counter& counter : counters_[event.kind]) {
        if (!counter.field || event.values[*counter.field] == counter.label)
            ++counts_[counter.tally];
    }
    const EventKind& kind = kinds_[event.kind];
    if (kind.role == EventKind::Role::ignored) return;
    const AgentId agent = value_at(event, kind.agent);
    const double time = in_seconds(match.tick());
    combat_.note(kind, event, match, time);
    if (kind.role == EventKind::Role::hit) {
        const AgentId attacker = value_at(event, kind.other);
        if (!record_.first_fight && attacker != none && attacker != agent)
            record_.first_fight = time;
    } else if (kind.role == EventKind::Role::phase) {
        note_phase(kind, event, time);
    } else if (agent != none) {
        note_agent(kind, event, time);
    }
}

void Observer::note_agent(const EventKind& kind, const Event& event, double time) {
    Trace& trace = traces_[value_at(event, kind.agent)];
    switch (kind.role) {
        case EventKind::Role::kill: note_death(kind, event, time); break;
        case EventKind::Role::shoot: trace.weapon = kind.item_in(event); break;
        case EventKind::Role::land:
            if (trace.flew_until) break;
            trace.landing = point_at(event, *kind.point);
            trace.flew_until = time;
            break;
        case EventKind::Role::spawn:
            if (trace.open_death) record_.deaths[*trace.open_death].returned = time;
            trace.open_death.reset();
            if (!trace.landing && kind.point) trace.landing = point_at(event, *kind.point);
            break;
        case EventKind::Role::pickup:
            if (!kind.point) break;
            if (const auto place = counted_place(*scenario_, point_at(event, *kind.point)))
                ++pickups_[*place];
            break;
        default: break;
    }
}

void Observer::note_phase(const EventKind& kind, const Event& event, double time) {
    const int number = value_at(event, kind.phase);
    if (!record_.phases.empty() && record_.phases.back().number >= number) return;
    last_circle_ = point_at(event, *kind.point);
    record_.phases.push_back({number, time, place_of(*last_circle_),
                              in_metres(std::max(0, value_at(event, kind.length)))});
}

Death Observer::death_of(AgentId agent, double time, Cause cause) const {
    Death death{time, roster_[agent].name, roster_[agent].team};
    if (cause != Cause::alive) death.cause = cause_names[static_cast<int>(cause)];
    death.is_kill = counts_as_kill(death);
    return death;
}

void Observer::note_death(const EventKind& kind, const Event& event, double time) {
    const AgentId victim = value_at(event, kind.agent);
    const AgentId killer = value_at(event, kind.other);
    Death death = death_of(victim, time, static_cast<Cause>(value_at(event, kind.cause)));
    if (killer != none) {
        death.killer = roster_[killer].name;
        death.is_kill = killer != victim;
        if (kind.length) death.distance = in_metres(value_at(event, kind.length));
    }
    const std::string* weapon = kind.item_in(event);
    if (weapon != nullptr) death.weapon = *weapon;
    if (kind.point) death.position = place_of(point_at(event, *kind.point));
    traces_[victim].open_death = record_.deaths.size();
    record_.deaths.push_back(std::move(death));
}

void Observer::note_end(const Match& match, Seed seed) {
    const std::vector<std::string> bots = bot_names(*game_, seed);
    record_.gauges = read_gauges(match, bots);
    record_.players = roster_;
    for (std::size_t id = 0; id < bots.size(); ++id) record_.players[id].bot = bots[id];
    for (const AgentId agent : game_->seating.built_in_seats)
        record_.players[agent].skill = game_->bot_config->skill_of(agent, seed);
}

// A generated town goes by its rank in size here, since the stores of release 1.0 name it so.
std::string Observer::landing_name(Vec2 point) const {
    const std::span<const Place> named = authored_places(*scenario_);
    if (const auto place = place_at(named, point)) return named[*place].name;
    return towns_.empty() && !named.empty() ? "countryside"
                                            : place_name(*scenario_->map, towns_, point);
}

void Observer::finish_places(MatchRecord& record) const {
    const std::vector<Place>& places = scenario_->places;
    if (places.empty()) return;
    for (std::size_t i = 0; i < places.size(); ++i) {
        PlaceUse& use = record.places[places[i].name];
        use.pickups = pickups_[i];
        if (last_circle_) use.final_circles = 0;
    }
    if (const auto last = last_circle_ ? counted_place(*scenario_, *last_circle_) : std::nullopt)
        record.places[places[*last].name].final_circles = 1;

    // Where others fly in, whoever never lands was last seen in the air.
    const bool by_air = std::ranges::any_of(
        traces_, [](const Trace& trace) { return trace.flew_until.has_value(); });
    std::vector<Landing> landings;
    for (std::size_t id = 0; id < traces_.size(); ++id) {
        const Trace& trace = traces_[id];
        if (!trace.landing || (by_air && !trace.flew_until)) continue;
        if (const auto place = counted_place(*scenario_, *trace.landing))
            landings.push_back({id, places[*place].name, trace.flew_until.value_or(0)});
    }
    count_landings(record, landings);
}

MatchRecord Observer::finish(const MatchResult& result) {
    MatchRecord record = std::move(record_);
    record.name = std::to_string(result.seed);
    record.seed = result.seed;
    record.hash = result.hash;
    record.agent_ticks = result.agent_ticks;
    record.lengths = measure_of_lengths(scenario_->schema);
    record.starters = scenario_->agent_count();
    record.duration = in_seconds(result.ticks);
    record.outcome = outcome_names[static_cast<int>(result.outcome)];
    for (std::size_t i = 0; i < tallies_.size(); ++i)
        record.counts[std::string(tallies_[i].name)] += counts_[i];

    for (AgentId id = 0; id < scenario_->agent_count(); ++id) {
        Player& player = record.players[id];
        const Trace& trace = traces_[id];
        player.won = scenario_->roster[id].team == result.winner;
        if (trace.weapon != nullptr) player.weapon = *trace.weapon;
        if (trace.landing) {
            player.landing = place_of(*trace.landing);
            player.landing_name = landing_name(*trace.landing);
        }
        // A mode without kill events still says who died when.
        const AgentSummary& agent = result.agents[id];
        if (agent.alive() || trace.open_death) continue;
        record.deaths.push_back(death_of(id, in_seconds(agent.death_tick), agent.death_cause));
        record.deaths.back().position = place_of(agent.position);
    }
    sort_by(record.deaths, [](const Death& death) { return death.time; });
    add_standings(record);
    finish_places(record);
    combat_.finish(record);
    begin();
    return record;
}

}  // namespace ringfall::lab
