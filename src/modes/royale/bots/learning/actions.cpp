#include "modes/royale/bots/learning/actions.hpp"

#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/state/commands.hpp"

namespace ringfall::royale::learning {
namespace {

constexpr int shots_in_burst = 3;
constexpr Length smoke_screen_range = metres(10);

bool is_in_reach(const Actor& actor, Vec2 place, Length its_radius = 0) {
    return actor.self.status == Status::standing &&
           within(place, actor.eye.xy(),
                  actor.rules.handling.reach + actor.physique.radius + its_radius);
}

bool can_reload(const Actor& actor) {
    const KindId gun = actor.self.weapon;
    return gun != none && actor.self.task != Task::reload &&
           actor.kit[gun].loaded < magazine_size(gun, actor.kit, actor.rules.gear) &&
           spare_rounds(gun, actor.kit, actor.rules.gear) > 0;
}

KindId other_gun(const Actor& actor) {
    for (const KindId gun : actor.kit.guns) {
        if (gun != none && gun != actor.self.weapon) return gun;
    }
    return none;
}

// The one that would restore the most health, or none.
KindId best_medicine(const Actor& actor) {
    KindId best = none;
    Health most = 0;
    if (actor.self.health >= actor.physique.health || actor.self.task == Task::use) return none;
    actor.kit.for_each([&](KindId kind) {
        const Medicine* medicine = actor.rules.gear[kind].medicine;
        if (medicine == nullptr) return;
        const Health gain = std::min(
            medicine->heal, times(actor.physique.health, medicine->up_to) - actor.self.health);
        if (gain > most) best = kind;
        most = std::max(most, gain);
    });
    return best;
}

KindId first_battery(const Actor& actor) {
    KindId first = none;
    if (actor.self.shield_gap == 0 || actor.self.task == Task::use) return none;
    actor.kit.for_each([&](KindId kind) {
        if (first == none && actor.rules.gear[kind].battery != nullptr) first = kind;
    });
    return first;
}

Vec2 nearest_entry(const Lift& lift, Vec2 place) {
    const bool back =
        lift.one_way == 0 && distance_squared(lift.to, place) < distance_squared(lift.from, place);
    return back ? lift.to : lift.from;
}

template <class Order>
std::optional<Command> command_if(bool possible, const Order& order) {
    return possible ? std::optional(Commands::pack(order)) : std::nullopt;
}

// At the feet of the nearest enemy. Smoke is for cover, so it lands on the way there.
std::optional<Command> throw_command(const Actor& actor, Throwable::Effect effect) {
    const std::optional<Sighting>& target = actor.targets.enemies[0];
    if (!target || actor.self.status != Status::standing || actor.self.cooldown > 0)
        return std::nullopt;
    const KindId item = throwable_with(effect, actor.kit, actor.rules.gear);
    if (item == none) return std::nullopt;
    const Vec2 from = actor.eye.xy();
    const Vec2 place = effect == Throwable::Effect::smoke
                           ? clamp_into({from, smoke_screen_range}, target->foot.xy())
                           : target->foot.xy();
    const Throwable& throwable = *actor.rules.gear[item].throwable;
    const std::optional<Lob> lob =
        lob_for(throwable, distance(from, place), actor.eye.z - actor.map.ground_height(place));
    if (!lob) return std::nullopt;
    return Commands::pack(Throw{actor.self.id, item, bearing(place - from), lob->pitch,
                                scale(lob->speed, one, throwable.speed)});
}

// A kind of ammunition that no carried gun takes, or none.
KindId useless_rounds(const Actor& actor) {
    const Gear& gear = actor.rules.gear;
    KindId useless = none;
    actor.kit.for_each([&](KindId kind) {
        const auto takes_it = [&](KindId gun) {
            return gun != none && gear[gun].ammunition == kind;
        };
        if (gear.ammunition.contains(gear[kind].name) &&
            std::ranges::none_of(actor.kit.guns, takes_it))
            useless = kind;
    });
    return useless;
}

std::optional<Command> discard_command(const Actor& actor, KindId item) {
    if (item == none || actor.self.status != Status::standing) return std::nullopt;
    return Commands::pack(Discard{actor.self.id, item, actor.kit[item].count});
}

// For a use of the nearest mate, crate, vehicle, beacon or lift.
std::optional<Command> command_on_target(const Actor& actor, int choice) {
    const Agent& self = actor.self;
    const Targets& targets = actor.targets;
    if (const std::optional<Mate>& mate = targets.mate; choice == revive && mate) {
        return command_if(mate->status == Status::knocked && self.task != Task::revive &&
                              is_in_reach(actor, mate->position, actor.physique.radius),
                          Help{self.id, mate->id});
    }
    if (const std::optional<Crate>& crate = targets.crate; choice == open_crate && crate) {
        return command_if(crate->stage == CrateStage::landed && self.task != Task::open &&
                              is_in_reach(actor, crate->landing),
                          Open{self.id, crate->id});
    }
    if (const std::optional<Vehicle>& vehicle = targets.vehicle; choice == mount && vehicle) {
        return command_if(is_in_reach(actor, vehicle->position, actor.rules.widest_vehicle),
                          Mount{self.id, vehicle->id});
    }
    if (const std::optional<Beacon>& beacon = targets.beacon; choice == call_mates && beacon) {
        return command_if(targets.mate_has_fallen && beacon->spent == 0 &&
                              self.task != Task::call && is_in_reach(actor, beacon->position),
                          Call{self.id, beacon->id});
    }
    if (const std::optional<Lift>& lift = targets.lift; choice == launch && lift) {
        return command_if(is_in_reach(actor, nearest_entry(*lift, actor.eye.xy())),
                          Launch{self.id, lift->id});
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> goal_of(const Actor& actor, int choice, Cell square) {
    const Targets& targets = actor.targets;
    if (choice >= to_first_item) {
        const std::optional<Item>& item = targets.items[choice - to_first_item];
        return item ? std::optional(item->position) : std::nullopt;
    }
    if (choice == to_square) {
        return Vec2{scale(actor.map.size().x, 2 * square.column + 1, std::int64_t{2} * map_squares),
                    scale(actor.map.size().y, 2 * square.row + 1, std::int64_t{2} * map_squares)};
    }
    if (choice == to_zone) return targets.zone;
    if (choice == to_enemy && targets.enemies[0]) return targets.enemies[0]->foot.xy();
    if (choice == to_mate && targets.mate) return targets.mate->position;
    if (choice == to_crate && targets.crate) return targets.crate->landing;
    if (choice == to_vehicle && targets.vehicle) return targets.vehicle->position;
    if (choice == to_beacon && targets.beacon) return targets.beacon->position;
    if (choice == to_lift && targets.lift) return nearest_entry(*targets.lift, actor.eye.xy());
    return std::nullopt;
}

// It aims at the chest, where the target will be when the bullet arrives, and against the recoil.
std::optional<Command> fire_command(const Actor& actor, int choice) {
    const Agent& self = actor.self;
    if (choice == 0) return command_if(self.shots > 0, Fire{self.id, self.yaw, self.pitch});
    const std::optional<Sighting>& target = actor.targets.enemies[choice - 1];
    const bool armed = self.weapon != none || actor.rules.melee;
    if (!target || !armed || self.status != Status::standing) return std::nullopt;

    Vec3 way = target->foot + Vec3{0, 0, times(target->height, percent(72))} - actor.eye;
    if (const Weapon* gun = self.weapon != none ? actor.rules.gear[self.weapon].weapon : nullptr;
        gun != nullptr && gun->muzzle_speed) {
        const Area flight = Area{length(way)} * one / std::max(*gun->muzzle_speed, 1);
        way = way + at_height(scale(target->velocity, std::min<Area>(flight, seconds(5)), one), 0);
    }
    return Commands::pack(
        Fire{self.id, bearing(way.xy()), pitch_of(way) - self.recoil, shots_in_burst});
}

std::optional<Command> use_command(const Actor& actor, int choice) {
    const Agent& self = actor.self;
    const Targets& targets = actor.targets;
    if (choice == jump) {
        return command_if(self.status == Status::aboard || self.status == Status::riding,
                          Jump{self.id});
    }
    if (self.status != Status::standing && self.status != Status::riding) return std::nullopt;
    if (choice >= take_first_item) {
        const std::optional<Item>& item = targets.items[choice - take_first_item];
        if (!item) return std::nullopt;
        return command_if(is_in_reach(actor, item->position), Take{self.id, item->id});
    }
    if (choice == reload) return command_if(can_reload(actor), Reload{self.id});
    if (choice == swap_gun) {
        const KindId gun = other_gun(actor);
        return command_if(gun != none, Equip{self.id, gun});
    }
    if (choice == heal || choice == recharge) {
        const KindId item = choice == heal ? best_medicine(actor) : first_battery(actor);
        return command_if(item != none, Use{self.id, item});
    }
    if (choice >= throw_fragments && choice <= throw_fire)
        return throw_command(actor, static_cast<Throwable::Effect>(choice - throw_fragments));
    if (choice == drop_gun) return discard_command(actor, self.weapon);
    if (choice == drop_rounds) return discard_command(actor, useless_rounds(actor));
    return command_on_target(actor, choice);
}

}  // namespace ringfall::royale::learning
