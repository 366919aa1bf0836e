#include "modes/royale/perception/perception.hpp"

#include "core/prefetch.hpp"
#include "core/sort.hpp"
#include "core/timing_wheel.hpp"
#include "modes/royale/perception/hearing.hpp"
#include "modes/royale/perception/sight.hpp"
#include "modes/royale/rules/circle_draw.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

constexpr Tick never = INT32_MAX;
constexpr Seconds look_interval = milliseconds(750);
constexpr Seconds survey_interval = milliseconds(1500);  // looks in between are only glances
constexpr Speed closing_speed = metres(15);              // how fast a margin is taken to melt

constexpr Length grenade_sight = metres(25);

void describe_zone(const World& world, ZoneView& view) {
    const Phase* phase = damaging_phase(world);
    if (phase == nullptr) {
        view = {};
        return;
    }
    const Zone& zone = *world.zone;
    view = {true,
            zone.phase,
            zone.from,
            zone.to,
            zone.now,
            shrink_tick(world),
            phase_end_tick(world),
            phase->dps};
    const Circles& circles = *world.settings.circles;
    if (!circles.revealed || zone.phase == std::ssize(circles.phases)) return;
    Random stream = world.streams[Purpose::zone];
    view.after = draw_circle(circles, circles.phases[zone.phase], zone.to, world.map, stream);
}

void describe_hazards(const World& world, Observation& out) {
    out.grenades.clear();
    out.clouds.clear();
    out.crates.clear();
    for (Grenade grenade : world.grenades) {
        grenade.fuse = none;
        if (within(grenade.position.xy(), out.position(), grenade_sight))
            out.grenades.push_back(grenade);
    }
    for (const Cloud& cloud : world.clouds) {
        if (within(cloud.position, out.position(), world.settings.perception.sight))
            out.clouds.push_back(cloud);
    }
    for (Crate crate : world.crates) {
        crate.contested = 0;
        if (crate.stage != CrateStage::opened) out.crates.push_back(crate);
    }
}

}  // namespace

struct Senses::Memory {
    struct Watch {
        Attention attention;
        bool blind = false;
        bool seated = true;
        View view;
        Tick next_look = 0;
        Tick next_thought = 0;
        Tick looked = none;
        Tick next_survey = 0;
        Tick last_heard_from = none;  // when this agent's shots last reached the others
        std::array<Sound, most_sounds> sounds;
        std::size_t sound_count = 0;
    };

    std::vector<Watch> watches;
    TimingWheel timing_wheel;  // the sooner of each one's next look and thought
    std::vector<AgentId> awake;
    Grid ground_items;  // every place where an item has lain
    std::optional<std::size_t> item_changes_read;
    Tick noticed = none;

    Memory(const World& world, Seed seed)
        : watches(world.agents.size()),
          timing_wheel(watches.size()),
          ground_items(world.map.size(), metres(16),
                       world.items.size() + 32 * world.agents.size()) {
        Random random = Random::stream(seed, "senses");
        const Tick interval = world.scenario.ticks(look_interval) + 1;
        for (Watch& watch : watches) watch.next_look = random.below(interval);
    }

    void think_at(AgentId id, Tick tick) {
        watches[id].next_thought = tick;
        timing_wheel.set(id, std::min(tick, watches[id].next_look));
    }

    void look_at(AgentId id, Tick tick) {
        watches[id].next_look = tick;
        timing_wheel.set(id, std::min(tick, watches[id].next_thought));
    }

    void hear(AgentId id, Sound::Source source, Vec2 way) {
        Watch& watch = watches[id];
        if (watch.blind) return;
        const Sound sound = rough_sound(source, way);
        watch.sound_count = std::min(watch.sound_count + 1, most_sounds);
        watch.sounds[watch.sound_count - 1] = sound;
        if (sound.distance <= alarming_distance && watch.view.count == 0) think_at(id, 0);
    }

    void spread_noise(const World& world, Vec2 place, Length range, AgentId maker) {
        world.bodies.for_each_in({place, range}, [&](int slot) {
            const AgentId id = world.bodies.id[slot];
            if (maker != none && world.team_of(id) == world.team_of(maker)) return;
            hear(id, Sound::Source::shot, place - world.bodies.position(slot));
            look_at(id, watches[id].blind
                            ? never
                            : std::min(watches[id].next_look,
                                       watches[id].looked + world.scenario.ticks(look_interval)));
        });
    }

    void notice(const World& world, const Event& event) {
        const Length earshot = world.settings.perception.shots;
        if (const auto shot = Events::as<Shot>(event)) {
            Tick& last = watches[shot->agent].last_heard_from;
            if (last != none && world.tick() - last < 2 * world.tick_rate()) return;
            last = world.tick();
            const Length range = with_attachments(earshot, &Attachment::loudness, shot->weapon,
                                                  world.kits[shot->agent], world.settings.gear);
            spread_noise(world, shot->position.xy(), range, shot->agent);
        } else if (const auto explosion = Events::as<Exploded>(event)) {
            spread_noise(world, explosion->position, earshot, explosion->agent);
        } else if (const auto hit = Events::as<Hit>(event)) {
            if (hit->attacker == none || world.bodies.slot_of(hit->attacker) == none ||
                world.bodies.slot_of(hit->victim) == none)
                return;
            hear(hit->victim, Sound::Source::pain,
                 world.position(hit->attacker) - world.position(hit->victim));
        } else if (event.kind == Events::kind<PhaseAnnounced>) {
            for (const AgentId id : world.bodies.id) think_at(id, 0);
        }
    }

    void notice_step(const World& world) {
        if (std::exchange(noticed, world.tick()) == world.tick()) return;
        for (const Event& event : world.events) notice(world, event);
        for (const AgentId id : world.wake_list) think_at(id, 0);
    }

    // Twice a second, those beside a grenade that has come down are woken.
    void notice_grenades(const World& world) {
        if (world.grenades.empty() || world.tick() % divide_up(world.tick_rate(), 2) != 0) return;
        for (const Grenade& grenade : world.grenades) {
            if (grenade.resting == 0) continue;
            world.bodies.for_each_in(
                {grenade.position.xy(), world.settings.gear[grenade.kind].throwable->radius},
                [&](int slot) { think_at(world.bodies.id[slot], 0); });
        }
    }

    // Returns whether it found something new.
    bool look(const World& world, AgentId id) {
        Watch& watch = watches[id];
        const Agent& agent = world.agents[id];
        const bool airborne = agent.altitude > 0;
        const bool surveys = world.tick() >= watch.next_survey || agent.last_hit == world.tick();
        View& view = watch.view;
        const bool heard_steps = view.steps.has_value();
        if (airborne || watch.blind) view = {.margin = alarming_distance};
        const bool news = !airborne && !watch.blind &&
                          look_again(world, id, view, surveys ? INT32_MAX : alarming_distance);
        if (surveys) watch.next_survey = world.tick() + world.scenario.ticks(survey_interval);
        watch.looked = world.tick();
        if (view.steps && !heard_steps)
            hear(id, Sound::Source::steps, *view.steps - world.position(id));
        const Tick wait = std::max({1, world.scenario.ticks(look_interval),
                                    scale(view.margin, world.tick_rate(), closing_speed)});
        look_at(id, watch.blind ? never : world.tick() + wait);
        return news;
    }

    void describe_team(const World& world, AgentId id, Observation& out) const {
        out.mates.clear();
        if (world.scenario.teams.size() == watches.size()) return;
        for (const AgentId other : world.scenario.teams[world.team_of(id)].members) {
            const Agent& mate = world.agents[other];
            if (other == id || mate.status == Status::dead) continue;
            const Vec2 position = world.position(other);
            out.mates.push_back({other, mate.status, position,
                                 mate.moving != 0 ? mate.target : position, mate.marker,
                                 mate.health, mate.vehicle,
                                 mate.task == Task::revive ? mate.task_target : none});
            for (Sighting sighting : watches[other].view.sightings()) {
                sighting.own = false;
                if (std::ranges::find(out.enemies, sighting.id, &Sighting::id) == out.enemies.end())
                    out.enemies.push_back(sighting);
            }
        }
    }

    void describe_items(const World& world, Observation& out) {
        const std::span<const Id> changes = world.items.changes();
        const auto add = [&](const Item& item) {
            if (item.holder == none && item.count > 0) ground_items.insert(item.id, item.position);
        };
        if (!item_changes_read) {
            ground_items.clear();
            for (const Item& item : world.items) add(item);
        } else {
            for (const Id id : changes.subspan(*item_changes_read)) {
                if (id != none) add(world.items[id]);
            }
        }
        item_changes_read = changes.size();

        ground_items.for_each_in({out.position(), item_sight}, [&](const Grid::Entry& entry) {
            const Item& item = world.items[entry.id];
            if (item.holder == none && item.count > 0 && item.position == entry.point)
                out.items.push_back(item);
        });
        sort_by(out.items, [](const Item& item) { return item.id; });
        out.items.erase(std::ranges::unique(out.items, {}, &Item::id).begin(), out.items.end());
    }
};

Senses::Senses(const Match& match, Seed seed)
    : memory_(std::make_unique<Memory>(world_of(match), seed)) {}
Senses::Senses(Senses&&) noexcept = default;
Senses& Senses::operator=(Senses&&) noexcept = default;
Senses::~Senses() = default;

std::span<const AgentId> Senses::wake(const Match& match) {
    const World& world = world_of(match);
    Memory& memory = *memory_;
    memory.notice_step(world);
    memory.notice_grenades(world);

    memory.awake.clear();
    const Tick tick = world.tick();
    memory.timing_wheel.for_each_due(tick, [&](AgentId id) {
        if (world.bodies.slot_of(id) == none) {
            memory.timing_wheel.set(id, never);  // until it is woken again
            return;
        }
        memory.awake.push_back(id);
        prefetch(memory.watches[id]);
        prefetch(world.agents[id]);
        world.map.prefetch_sight(world.position(id));
    });
    keep_if(memory.awake, [&](AgentId id) {
        const bool wakes = memory.look(world, id) || memory.watches[id].next_thought <= tick;
        if (wakes && !memory.watches[id].seated) memory.think_at(id, never);
        return wakes && memory.watches[id].seated;
    });
    return memory.awake;
}

void Senses::observe(const Match& match, AgentId agent, Observation& out) {
    const World& world = world_of(match);
    Memory::Watch& watch = memory_->watches[agent];
    out.tick = world.tick();
    out.self = world.agents[agent];
    out.eye = world.eye(agent);
    out.kit = &world.kits[agent];
    out.ride =
        out.self.vehicle == none ? std::nullopt : std::optional(world.vehicles[out.self.vehicle]);
    out.plane = *world.plane;
    out.enemies.assign(watch.view.sightings().begin(), watch.view.sightings().end());
    out.sounds.assign(watch.sounds.begin(),
                      watch.sounds.begin() + static_cast<std::ptrdiff_t>(watch.sound_count));
    watch.sound_count = 0;
    describe_zone(world, out.zone);
    describe_hazards(world, out);
    memory_->describe_team(world, agent, out);

    out.items.clear();
    out.vehicles.clear();
    if (watch.attention.items && out.self.altitude == 0) memory_->describe_items(world, out);
    if (watch.attention.vehicles) {
        for_each_vehicle_in(world, {out.position(), vehicle_sight},
                            [&](const Vehicle& vehicle) { out.vehicles.push_back(vehicle); });
        sort_by(out.vehicles, [](const Vehicle& vehicle) { return vehicle.id; });
    }
}

void Senses::attend(AgentId agent, const Attention& attention) {
    memory_->watches[agent].attention = attention;
    memory_->think_at(agent, attention.wake);
}

void Senses::set_blind(AgentId agent, bool blind) {
    if (std::exchange(memory_->watches[agent].blind, blind) && !blind) memory_->look_at(agent, 0);
}

void Senses::set_seats(std::span<const AgentId> seats, std::span<const AgentId> watchful) {
    for (AgentId id = 0; id < std::ssize(memory_->watches); ++id) {
        memory_->watches[id].seated = std::ranges::binary_search(seats, id);
        set_blind(id, !std::ranges::binary_search(watchful, id));
    }
}

void Senses::leave(const Match& match) {
    memory_->notice_step(world_of(match));
    memory_->item_changes_read.reset();
}

}  // namespace ringfall::royale
