#include "lab/studies/realism/behaviour_meter.hpp"

#include <cmath>

#include "core/error.hpp"
#include "modes/royale/state/world.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

constexpr int seconds_between_mate_samples = 10;

// Coarse values keep a Distribution small.
double to_decimetres(Length length) {
    return std::round(in_metres(length) * 10) / 10;
}

class BehaviourMeter {
public:
    explicit BehaviourMeter(const Scenario& scenario)
        : tick_rate_(scenario.tick_rate), agents_(scenario.roster.size()) {}

    void watch(const Match& match) {
        world_ = &royale::world_of(match);
        for (const Event& event : world_->events)
            royale::Events::visit(event, [this](const auto& typed) { note(typed); });
        const Tick tick = world_->tick();
        const bool over = world_->progress->outcome != Outcome::playing;
        if (tick % tick_rate_ != 0 && !over) return;
        sample_bodies();
        if (tick % (seconds_between_mate_samples * tick_rate_) == 0) sample_mates();
        if (tick % (60 * tick_rate_) == 0 || over) result_.alive.push_back(match.living());
        if (over) note_end();
    }

    Behaviour take_result() { return std::move(result_); }

private:
    enum class Travel { uncounted, on_foot, in_vehicle };  // uncounted: in the air, or dead

    // What starts anew when an agent returns.
    struct Life {
        Travel travel = Travel::uncounted;
        Vec2 position;      // up to which its travel has been counted
        Health health = 0;  // as last sampled or reported
        Tick first_hit = none;
        bool knocked = false;
        bool had_gun = false;
    };

    struct AgentTrace {
        Life life;
        std::optional<Vec2> landing;  // the first
        bool rode = false;
        bool last_shot_hit = false;
    };

    double now() const { return static_cast<double>(world_->tick()) / tick_rate_; }
    bool early() const { return world_->tick() <= early_seconds * tick_rate_; }

    // A flare gun is a weapon, but nobody fights with it.
    bool is_gun(royale::KindId kind) const {
        const royale::Weapon* weapon = kind == none ? nullptr : world_->settings.gear[kind].weapon;
        return weapon != nullptr && !weapon->calls_airdrop;
    }

    bool are_enemies(AgentId a, AgentId b) const {
        return a != none && b != none && world_->team_of(a) != world_->team_of(b);
    }

    void travel_to(Life& life, Vec2 position, Travel from_now_on) {
        if (life.travel != Travel::uncounted && position != life.position) {
            (life.travel == Travel::on_foot ? result_.walked : result_.ridden) +=
                distance(life.position, position);
        }
        life.position = position;
        life.travel = from_now_on;
    }

    void touch_down(AgentId agent, Vec2 position) {
        AgentTrace& trace = agents_[agent];
        travel_to(trace.life, position, Travel::on_foot);
        if (!trace.landing) trace.landing = position;
    }

    template <class Other>
    void note(const Other& /*event*/) {}

    void note(const Spawn& spawn) {
        Life& life = agents_[spawn.agent].life;
        life = {.health = world_->physique(spawn.agent).health};
        for (const royale::KindId kind : world_->kits[spawn.agent].guns)
            life.had_gun = life.had_gun || is_gun(kind);
        if (!world_->settings.flight) touch_down(spawn.agent, spawn.position);
    }

    void note(const royale::Landed& landed) { touch_down(landed.agent, landed.position); }

    void note(const royale::Boarded& boarded) {
        AgentTrace& trace = agents_[boarded.agent];
        trace.rode = true;
        travel_to(trace.life, world_->vehicles[boarded.vehicle].position, Travel::in_vehicle);
    }

    // A rider who is killed leaves the seat after its death.
    void note(const royale::Alighted& alighted) {
        Life& life = agents_[alighted.agent].life;
        if (life.travel == Travel::in_vehicle) travel_to(life, alighted.position, Travel::on_foot);
    }

    void note(const royale::PickedUp& picked) {
        if (is_gun(picked.item)) agents_[picked.agent].life.had_gun = true;
    }

    void note(const royale::Healed& healed) {
        agents_[healed.agent].life.health = healed.health;
        ++(world_->settings.gear[healed.item].medicine->over > 0 ? result_.boosts : result_.heals);
    }

    void note(const royale::Shot& shot) {
        if (!is_gun(shot.weapon)) return;
        agents_[shot.agent].last_shot_hit = false;
        ++result_.shots.fired;
        if (early()) ++result_.early_shots.fired;
    }

    // Damage counts neither past the victim's last health nor against those who are down.
    void note(const royale::Hit& hit) {
        Life& victim = agents_[hit.victim].life;
        const Health before = std::exchange(victim.health, hit.health);
        if (!are_enemies(hit.attacker, hit.victim)) return;
        if (victim.first_hit == none) victim.first_hit = world_->tick();
        if (!victim.knocked)
            result_.damage += hit.health > 0 ? hit.damage : std::min(hit.damage, before);
        if (hit.cause != Cause::gun || !is_gun(hit.weapon)) return;
        const bool counted = std::exchange(agents_[hit.attacker].last_shot_hit, true);
        if (counted && world_->settings.gear[hit.weapon].weapon->pellets > 1) return;
        ++result_.shots.hit;
        if (early()) ++result_.early_shots.hit;
    }

    void note(const royale::KnockedDown& knocked) {
        agents_[knocked.victim].life.knocked = true;
        ++knockdowns_;
    }

    void note(const royale::Revived& revived) {
        Life& life = agents_[revived.agent].life;
        life.knocked = false;
        life.health = world_->agents[revived.agent].health;
        ++revives_;
    }

    void note(const royale::Killed& killed) {
        Life& life = agents_[killed.victim].life;
        travel_to(life, killed.position, Travel::uncounted);
        note_cause(killed);
        // As `report` has it.
        const bool is_kill = killed.killer != none
                                 ? killed.killer != killed.victim
                                 : killed.cause != Cause::zone && killed.cause != Cause::other;
        if (is_kill && result_.first_kill.size() == 0) result_.first_kill.add(now());
        if (!early()) return;
        ++result_.early_deaths;
        if (!life.had_gun) ++result_.early_unarmed_deaths;
        if (life.first_hit == none) return;
        result_.early_time_to_die.add(static_cast<double>(world_->tick() - life.first_hit) /
                                      tick_rate_);
    }

    void note_cause(const royale::Killed& killed) {
        const Cause cause = killed.cause;
        ++result_.deaths;
        if (cause == Cause::zone) ++result_.zone_deaths;
        if (cause == Cause::melee) ++result_.melee_deaths;
        if (cause == Cause::explosion || cause == Cause::fire || cause == Cause::vehicle)
            ++result_.grenade_fire_vehicle_deaths;
        if (cause != Cause::gun || killed.killer == none) return;
        if (killed.headshot != 0) ++result_.headshot_deaths;
        result_.gun_distance.add(to_decimetres(killed.distance));
        if (early()) result_.early_gun_distance.add(to_decimetres(killed.distance));
    }

    void sample_bodies() {
        const royale::Bodies& bodies = world_->bodies;
        for (int slot = 0; slot < bodies.size(); ++slot) {
            Life& life = agents_[bodies.id[slot]].life;
            travel_to(life, bodies.position(slot), life.travel);
            life.health = world_->agents[bodies.id[slot]].health;
        }
    }

    void sample_mates() {
        const auto on_ground = [this](AgentId id) {
            return agents_[id].life.travel != Travel::uncounted;
        };
        for (const Team& team : world_->scenario.teams) {
            for (const AgentId id : team.members) {
                if (!on_ground(id)) continue;
                Length nearest = INT32_MAX;
                for (const AgentId mate : team.members) {
                    if (mate == id || !on_ground(mate)) continue;
                    nearest = std::min(
                        nearest, distance(agents_[id].life.position, agents_[mate].life.position));
                }
                if (nearest != INT32_MAX) result_.mate_distance.add(std::round(in_metres(nearest)));
            }
        }
    }

    void note_nearest_landing(AgentId id) {
        const std::optional<Vec2>& own = agents_[id].landing;
        if (!own) return;
        Length nearest = INT32_MAX;
        for (AgentId other = 0; other < std::ssize(agents_); ++other) {
            const std::optional<Vec2>& theirs = agents_[other].landing;
            if (theirs && are_enemies(id, other) && within(*own, *theirs, nearest))
                nearest = distance(*own, *theirs);
        }
        if (nearest != INT32_MAX) result_.enemy_landing.add(to_decimetres(nearest));
    }

    void note_end() {
        result_.matches = 1;
        result_.players = std::ssize(agents_);
        result_.duration.add(now());
        result_.knockdowns.add(knockdowns_);
        result_.revives.add(revives_);
        if (const Figure longest = quantile_if_any(result_.gun_distance, 1))
            result_.longest_kill.add(*longest);
        for (AgentId id = 0; id < std::ssize(agents_); ++id) {
            ++result_.players_by_kills[std::min(world_->agents[id].kills, 3)];
            if (agents_[id].rode) ++result_.riders;
            note_nearest_landing(id);
        }
    }

    std::int32_t tick_rate_;
    std::vector<AgentTrace> agents_;
    const royale::World* world_ = nullptr;  // only during watch()
    int knockdowns_ = 0;
    int revives_ = 0;
    Behaviour result_;
};

}  // namespace

Behaviour measure_behaviour(const Game& game, GameControllers& controllers, Seed seed,
                            const Watcher& watch) {
    if (game.mode->name != "royale")
        fail("found the mode {}; behaviour is measured only in the royale", game.mode->name);
    BehaviourMeter meter(game.scenario);
    controllers.play(seed, [&](const Match& match, std::span<const Command> commands) {
        meter.watch(match);
        if (watch) watch(match, commands);
    });
    return meter.take_result();
}

}  // namespace ringfall::lab
