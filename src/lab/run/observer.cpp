#include "lab/run/observer.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "lab/metrics/gauges.hpp"
#include "lab/metrics/places.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

std::span<const std::string> labels_of(const Schema& schema, const Field& field) {
    const auto found = schema.labels.find(field.labels);
    if (found == schema.labels.end()) return {};
    return found->second;
}

std::int32_t value_at(const Event& event, std::optional<std::size_t> column) {
    return column ? event.values[*column] : none;
}

Vec2 point_at(const Event& event, std::size_t column) {
    return {event.values[column], event.values[column + 1]};
}

const std::string* label_at(std::span<const std::string> labels, std::int32_t index) {
    return index >= 0 && index < std::ssize(labels) ? &labels[index] : nullptr;
}

}  // namespace

Observer::Observer(const Game& game)
    : game_(&game),
      scenario_(&game.scenario),
      towns_(named_towns(*game.scenario.map)),
      tallies_(game.scenario.rules->tallies()) {
    const Scenario& scenario = game.scenario;
    for (const Layout& layout : scenario.schema.events) kinds_.push_back(describe(layout));
    std::erase_if(tallies_, [&](const Tally& tally) {
        return !index_named(scenario.schema.events, tally.event);
    });
    for (std::size_t i = 0; i < tallies_.size(); ++i) add_counter(i);
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const RosterEntry& entrant = scenario.roster[id];
        roster_.push_back({entrant.name, scenario.teams[entrant.team].name});
    }
    begin();
}

Observer::Kind Observer::describe(const Layout& layout) const {
    const auto column = [&](std::string_view name, std::string_view otherwise = {}) {
        const Column first = index_named(layout.fields, name);
        return first ? first : index_named(layout.fields, otherwise);
    };
    Kind kind{.agent = column("victim", "agent"),
              .other = column("killer", "attacker"),
              .cause = column("cause"),
              .weapon = column("weapon"),
              .length = column("distance", "radius"),
              .point = column("position.x", "center.x"),
              .phase = column("phase")};
    if (kind.weapon) kind.weapons = labels_of(scenario_->schema, layout.fields[*kind.weapon]);
    if (layout.name == "spawn" && kind.agent) kind.role = Role::spawn;
    if (layout.name == "land" && kind.agent && kind.point) kind.role = Role::land;
    if (layout.name == "shoot" && kind.agent) kind.role = Role::shoot;
    if (layout.name == "hit") kind.role = Role::hit;
    if (layout.name == "kill" && kind.agent) kind.role = Role::kill;
    if (layout.name == "circle_phase" && kind.phase && kind.point) kind.role = Role::phase;
    return kind;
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
    kinds_[kind].counters.push_back(counter);
}

void Observer::begin() {
    record_ = {};
    traces_.assign(roster_.size(), {});
    counts_.assign(tallies_.size(), 0);
}

void Observer::note(const Event& event, const Match& match) {
    const Kind& kind = kinds_[event.kind];
    for (const Counter& counter : kind.counters) {
        if (!counter.field || event.values[*counter.field] == counter.label)
            ++counts_[counter.tally];
    }
    if (kind.role == Role::ignored) return;
    const AgentId agent = value_at(event, kind.agent);
    const double time = in_seconds(match.tick());
    if (kind.role == Role::hit) {
        const AgentId attacker = value_at(event, kind.other);
        if (!record_.first_fight && attacker != none && attacker != agent)
            record_.first_fight = time;
    } else if (kind.role == Role::phase) {
        const int number = value_at(event, kind.phase);
        if (!record_.phases.empty() && record_.phases.back().number >= number) return;
        record_.phases.push_back({number, time, place_of(point_at(event, *kind.point)),
                                  in_metres(std::max(0, value_at(event, kind.length)))});
    } else if (agent == none) {
        return;
    } else if (kind.role == Role::kill) {
        note_death(kind, event, time);
    } else if (kind.role == Role::shoot) {
        traces_[agent].weapon = label_at(kind.weapons, value_at(event, kind.weapon));
    } else if (kind.role == Role::land) {
        if (!traces_[agent].flew) traces_[agent].landing = point_at(event, *kind.point);
        traces_[agent].flew = true;
    } else {
        Trace& trace = traces_[agent];
        if (trace.open_death) record_.deaths[*trace.open_death].returned = time;
        trace.open_death.reset();
        if (!trace.landing && kind.point) trace.landing = point_at(event, *kind.point);
    }
}

Death Observer::death_of(AgentId agent, double time, Cause cause) const {
    Death death{time, roster_[agent].name, roster_[agent].team};
    if (cause != Cause::alive) death.cause = cause_names[static_cast<int>(cause)];
    death.is_kill = counts_as_kill(death);
    return death;
}

void Observer::note_death(const Kind& kind, const Event& event, double time) {
    const AgentId victim = value_at(event, kind.agent);
    const AgentId killer = value_at(event, kind.other);
    Death death = death_of(victim, time, static_cast<Cause>(value_at(event, kind.cause)));
    if (killer != none) {
        death.killer = roster_[killer].name;
        death.is_kill = killer != victim;
        if (kind.length) death.distance = in_metres(value_at(event, kind.length));
    }
    const std::string* weapon = label_at(kind.weapons, value_at(event, kind.weapon));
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
            player.landing_name = place_name(*scenario_->map, towns_, *trace.landing);
        }
        // A mode without kill events still says who died when.
        const AgentSummary& agent = result.agents[id];
        if (agent.alive() || trace.open_death) continue;
        record.deaths.push_back(death_of(id, in_seconds(agent.death_tick), agent.death_cause));
        record.deaths.back().position = place_of(agent.position);
    }
    sort_by(record.deaths, [](const Death& death) { return death.time; });
    begin();
    return record;
}

}  // namespace ringfall::lab
