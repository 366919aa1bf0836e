#include "modes/royale/perception/perception.hpp"

#include "core/prefetch.hpp"
#include "modes/royale/perception/waking.hpp"

namespace ringfall::royale {
namespace {

constexpr Tick never = INT32_MAX;
constexpr Seconds full_look_interval = milliseconds(2500);  // looks in between are only glances
constexpr Speed closing_speed = metres(15);  // how fast an enemy is taken to come nearer
constexpr Length airborne_margin = metres(60);

}  // namespace

RoyalePerception::RoyalePerception(const Match& match, Seed seed)
    : observers_(match.scenario().roster.size()),
      due_(observers_.size()),
      hearing_(observers_.size()),
      surroundings_(world_of(match)) {
    Random random = Random::stream(seed, "senses");
    const Tick interval = match.scenario().ticks(look_interval) + 1;
    for (Observer& observer : observers_) observer.next_look = random.below(interval);
}

void RoyalePerception::set_seats(const Scenario& scenario, Seats seats, Seats watchful) {
    std::vector<bool> watchful_teams(scenario.teams.size());
    for (const AgentId id : watchful) watchful_teams[scenario.roster[id].team] = true;
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        Observer& observer = observers_[id];
        const bool seated = std::ranges::binary_search(seats, id);
        const bool looks = seated ? std::ranges::binary_search(watchful, id)
                                  : watchful_teams[scenario.roster[id].team];
        if (!std::exchange(observer.seated, seated) && seated) think_at(id, 0);
        if (std::exchange(observer.blind, !looks) && looks) look_at(id, 0);
    }
}

void RoyalePerception::think_at(AgentId agent, Tick tick) {
    observers_[agent].next_thought = tick;
    due_.set(agent, std::min(tick, observers_[agent].next_look));
}

void RoyalePerception::look_at(AgentId agent, Tick tick) {
    observers_[agent].next_look = tick;
    due_.set(agent, std::min(tick, observers_[agent].next_thought));
}

void RoyalePerception::hear(AgentId agent, const Sound& sound) {
    Observer& observer = observers_[agent];
    observer.sounds.add(sound);
    if (is_alarming(sound, observer.view.count > 0)) think_at(agent, 0);
}

void RoyalePerception::notice_step(const World& world) {
    if (std::exchange(noticed_, world.tick()) == world.tick()) return;
    for_each_woken(world, [this](AgentId id) { think_at(id, 0); });
    if (world.events.empty()) return;
    for (const auto& [id, sound] : hearing_.listen(world)) {
        const Observer& observer = observers_[id];
        if (observer.blind) continue;
        hear(id, sound);
        if (sound.source != Sound::Source::shot) continue;
        // It stops counting on nobody being in range.
        const Tick soon = observer.view.glance_margin > 0
                              ? observer.next_full_look
                              : observer.last_look + world.scenario.ticks(look_interval);
        look_at(id, std::min(observer.next_look, soon));
    }
}

// Returns whether it sees someone new.
bool RoyalePerception::look(const World& world, AgentId agent) {
    Observer& observer = observers_[agent];
    View& view = observer.view;
    const Tick now = world.tick();
    const bool hit = world.agents[agent].last_hit == now;
    // It was woken to think, and knows that nobody can have come near yet.
    if (now < observer.next_look && view.glance_margin > 0 && !hit) return false;
    const bool full = now >= observer.next_full_look || hit;
    if (full) observer.next_full_look = now + world.scenario.ticks(full_look_interval);

    const SeenEnemies before(view.sightings());
    if (observer.blind || !can_look(world.agents[agent])) {
        view = {.margin = airborne_margin};
        observer.next_full_look = now;  // it has no candidates to glance at
    } else if (full) {
        look_around(world, agent, view);
    } else {
        glance(world, agent, observer.attention.tracks, view);
    }
    if (view.steps) {
        const auto steps = hearing_.hear_steps(world, agent, *view.steps, observer.last_look);
        if (steps) hear(agent, *steps);
    }

    const auto time_to_close = [&](Length margin) {
        return scale(margin, world.tick_rate(), closing_speed);
    };
    const Tick idle_glances =
        std::min(time_to_close(view.glance_margin), observer.next_full_look - now);
    const Tick wait = std::max(
        {1, world.scenario.ticks(look_interval), time_to_close(view.margin), idle_glances});
    observer.last_look = now;
    look_at(agent, observer.blind ? never : now + wait);
    return before.lacks_one_of(view.sightings());
}

std::span<const AgentId> RoyalePerception::wake(const Match& match) {
    const World& world = world_of(match);
    notice_step(world);

    awake_.clear();
    const Tick now = world.tick();
    due_.for_each_due(now, [&](AgentId id) {
        if (!world.alive(id)) return due_.set(id, never);  // until it is woken again
        awake_.push_back(id);
        prefetch(observers_[id]);
        prefetch(world.agents[id]);
    });
    keep_if(awake_, [&](AgentId id) {
        const bool thinks = look(world, id) || observers_[id].next_thought <= now;
        if (thinks && !observers_[id].seated) think_at(id, never);
        return thinks && observers_[id].seated;
    });
    return awake_;
}

void RoyalePerception::observe(const Match& match, AgentId agent, Observation& out) {
    Observer& observer = observers_[agent];
    surroundings_.observe(world_of(match), agent, observer.attention, out);
    observer.sounds.move_to(out.sounds);
    out.enemies.assign(observer.view.sightings().begin(), observer.view.sightings().end());
    for (const Mate& mate : out.mates) {
        for (Sighting sighting : observers_[mate.id].view.sightings()) {
            sighting.own = 0;
            if (std::ranges::find(out.enemies, sighting.id, &Sighting::id) == out.enemies.end())
                out.enemies.push_back(sighting);
        }
    }
}

ObservationRows RoyalePerception::observation_rows(const Match& match, AgentId agent) {
    observe(match, agent, scratch_);
    ObservationRows rows;
    for_each_part([&](std::string_view name, auto part) { rows.add(name, scratch_.*part); });
    return rows;
}

void RoyalePerception::attend(AgentId agent, const Attention& attention) {
    observers_[agent].attention = attention;
    think_at(agent, attention.wake);
}

void RoyalePerception::sleep(AgentId agent, Tick until) {
    attend(agent,
           {.wake = until, .items = true, .vehicles = true, .stacks = true, .whole_team = true});
}

void RoyalePerception::leave(const Match& match) {
    notice_step(world_of(match));
    surroundings_.forget_items();
}

std::unique_ptr<Perception> make_perception(const Match& match, Seed seed, Seats seats) {
    auto perception = std::make_unique<RoyalePerception>(match, seed);
    perception->set_seats(match.scenario(), seats, seats);
    for (const AgentId id : seats) perception->sleep(id, 0);
    return perception;
}

}  // namespace ringfall::royale
