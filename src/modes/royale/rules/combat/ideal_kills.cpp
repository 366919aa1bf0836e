#include "modes/royale/rules/combat/ideal_kills.hpp"

// This follows damage.cpp without a world. A test holds it to duels that are played.

namespace ringfall::royale {
namespace {

// A gun that needs more counts as unable to kill.
constexpr int most_ideal_shots = 2000;

struct IdealTarget {
    std::string name;
    Health health = 0;
    Shields shields{.capacity = 0};
    const Armour* armour = nullptr;
    Health shield_gap = 0;
    Health wear = 0;

    void take(Health damage) {
        const Health absorbed = std::min(shields.capacity - shield_gap, damage);
        shield_gap += absorbed;
        damage -= absorbed;
        if (armour != nullptr && wear < armour->durability) {
            wear += damage;
            damage -= times(damage, armour->reduction);
        }
        health = std::max(0, health - damage);
    }

    void rest(Seconds pause) {
        const std::int64_t regained =
            std::int64_t{shields.recharge} * std::max(0, pause - shields.delay) / one;
        shield_gap -= narrow(std::min<std::int64_t>(shield_gap, regained));
    }
};

std::vector<IdealTarget> ideal_targets(const Settings& settings, Armour::Covers part) {
    IdealTarget bare{"none", settings.groups.front().health};
    if (settings.shields) bare.shields = *settings.shields;
    std::vector<IdealTarget> shielded{bare};
    for (const auto& [name, shield] : settings.gear.body_shields) {
        shielded.push_back({name, bare.health, bare.shields});
        Health& capacity = shielded.back().shields.capacity;
        capacity = std::min(capacity + shield.capacity, any_health.high);
    }
    std::vector<IdealTarget> targets;
    for (const IdealTarget& target : shielded) {
        targets.push_back(target);
        const std::string with = &target == &shielded.front() ? "" : target.name + "+";
        for (const auto& [name, armour] : settings.gear.armour) {
            if (armour.covers == part)
                targets.push_back({with + name, target.health, target.shields, &armour});
        }
    }
    return targets;
}

void shoot_down(IdealTarget target, const Weapon& weapon, Ratio part, IdealKill& kill) {
    if (kill.range > weapon.range || weapon.calls_airdrop) return;
    const Ratio kept = falloff_at(weapon, kill.range);
    std::int64_t time = 0;
    for (int shot = 1; shot <= most_ideal_shots; ++shot) {
        for (int pellet = 0; pellet < weapon.pellets; ++pellet)
            target.take(times(times((weapon.damage + pellet) / weapon.pellets, kept), part));
        if (target.health == 0) {
            kill.shots = shot;
            kill.time = time;
            return;
        }
        const bool emptied = shot % weapon.magazine == 0;
        const Seconds pause = emptied ? std::max(weapon.interval, weapon.reload) : weapon.interval;
        target.rest(pause);
        time += pause;
    }
}

}  // namespace

std::vector<GunSpec> guns_of(const Gear& gear) {
    std::vector<GunSpec> guns;
    guns.reserve(gear.weapons.size());
    for (const auto& [name, weapon] : gear.weapons)
        guns.push_back({name, weapon.calls_airdrop ? 0 : weapon.pellets});
    return guns;
}

std::vector<IdealKill> ideal_kills_of(const Settings& settings, const IdealShooting& shooting) {
    const std::vector<IdealTarget> targets =
        ideal_targets(settings, shooting.headshots ? Armour::Covers::head : Armour::Covers::torso);
    std::vector<IdealKill> kills;
    for (const auto& [name, weapon] : settings.gear.weapons) {
        const Ratio part = shooting.headshots ? weapon.head : weapon.torso;
        for (const IdealTarget& target : targets) {
            for (const Length range : shooting.ranges) {
                kills.push_back({name, target.name, range});
                shoot_down(target, weapon, part, kills.back());
            }
        }
    }
    return kills;
}

}  // namespace ringfall::royale
