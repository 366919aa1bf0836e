#include "modes/royale/settings/gear.hpp"

namespace ringfall::royale {

Keys keys_of(Carried& c) {
    static constexpr std::array<std::string_view, 4> rarities{"common", "uncommon", "rare", "epic"};
    return {
        key("weight", "Of one, against the capacity; worn items weigh nothing", c.weight,
            Range{0, 1000 * one}),
        key("rarity", "How it is shown", c.rarity, rarities),
        key("stack", "How many lie together as loot", c.stack, whole_numbers(1, 1000)),
    };
}

Keys keys_of(Weapon& w) {
    return Keys{
               key("damage", "Of one shot, shared among its pellets", w.damage,
                   Range{0, max_shot_damage}),
               key("interval", "Between shots", w.interval,
                   Range{milliseconds(10), seconds(60), "s"}),
               key("muzzle_speed", "Hitscan if absent", w.muzzle_speed,
                   Range{one, metres(2000), "m/s"}),
               key("range", "Where a shot ends", w.range, short_length),
               key("magazine", "Shots between reloads", w.magazine, whole_numbers(1, 1000)),
               key("reload", "How long reloading takes", w.reload, short_time),
               key("ammunition", "The item that it loads; endless if absent", w.ammunition),
               key("pellets", "Bullets in one shot", w.pellets, whole_numbers(1, 32)),
               key("spread", "Standard deviation of each bullet's direction", w.spread,
                   any_degrees),
               key("moving_spread", "Added to spread on the move", w.moving_spread, any_degrees),
               key("recoil", "How far each shot lifts the aim", w.recoil, any_degrees),
               key("recoil_recovery", "How far the aim sinks back a second", w.recoil_recovery,
                   any_degrees),
               key("falloff", "[metres, share of damage] pairs, joined by lines", w.falloff,
                   Range{0, metres(2000)}),
               key("penetration", "Light cover that it passes; 1 is enough to hide behind",
                   w.penetration, any_factor),
               key("head", "Damage multiplier", w.head, any_factor),
               key("torso", "Damage multiplier", w.torso, any_factor),
               key("limb", "Damage multiplier", w.limb, any_factor),
               key("calls_airdrop", "Whether it is a flare gun", w.calls_airdrop),
           } +
           keys_of(static_cast<Carried&>(w));
}

Keys keys_of(Armour& a) {
    static constexpr std::array<std::string_view, 2> parts{"head", "torso"};
    return Keys{
               key("covers", "A helmet or a vest", a.covers, parts),
               key("reduction", "The share of a hit that it takes off", a.reduction, any_share),
               key("durability", "Damage, before reduction, that destroys it", a.durability,
                   any_health),
           } +
           keys_of(static_cast<Carried&>(a));
}

Keys keys_of(Backpack& b) {
    return Keys{key("capacity", "Weight that it adds room for", b.capacity, any_health)} +
           keys_of(static_cast<Carried&>(b));
}

Keys keys_of(Attachment& a) {
    static constexpr std::array<std::string_view, 4> mounts{"scope", "grip", "muzzle", "magazine"};
    constexpr Range factor{0, 4 * one};
    return Keys{
               key("mount", "An agent carries one attachment for each mount", a.mount, mounts),
               key("fits", "The weapons that it works on; all if empty", a.fits),
               key("spread", "Multiplier", a.spread, factor),
               key("recoil", "Multiplier", a.recoil, factor),
               key("magazine", "Multiplier", a.magazine, factor),
               key("loudness", "Multiplies how far shots are heard", a.loudness, any_share),
               key("sight", "Of a scope: multiplies how far one sees while standing still", a.sight,
                   Range{one, 4 * one}),
           } +
           keys_of(static_cast<Carried&>(a));
}

Keys keys_of(Medicine& m) {
    return Keys{
               key("time", "How long using it takes", m.time, short_time),
               key("heal", "Health that it gives", m.heal, any_health),
               key("up_to", "The share of full health beyond which it gives none", m.up_to,
                   any_share),
               key("over", "For a boost: the time over which it heals", m.over, short_time),
           } +
           keys_of(static_cast<Carried&>(m));
}

Keys keys_of(Throwable& t) {
    static constexpr std::array<std::string_view, 3> effects{"fragments", "smoke", "fire"};
    return Keys{
               key("effect", "What it does when it goes off", t.effect, effects),
               key("speed", "Of the hardest throw", t.speed, Range{one, metres(100), "m/s"}),
               key("fuse", "From the throw; it goes off on impact if absent", t.fuse, short_time),
               key("radius", "Of the blast, the smoke or the fire", t.radius,
                   Range{1, metres(200), "m"}),
               key("damage", "At a blast's centre, or a second in a fire", t.damage, any_health),
               key("duration", "Of the smoke or the fire", t.duration, short_time),
           } +
           keys_of(static_cast<Carried&>(t));
}

Keys keys_of(BodyShield& s) {
    return Keys{key("capacity", "Damage that it takes before health, but not the zone's",
                    s.capacity, any_health)} +
           keys_of(static_cast<Carried&>(s));
}

Keys keys_of(Battery& b) {
    return Keys{
               key("time", "How long using it takes", b.time, short_time),
               key("charge", "What it gives back to the shield", b.charge, any_health),
           } +
           keys_of(static_cast<Carried&>(b));
}

Keys keys_of(Gear& g) {
    return {
        key("weapons", "Guns, by name", g.weapons),
        key("ammunition", "What guns load, by name", g.ammunition),
        key("armour", "Helmets and vests, by name", g.armour),
        key("backpacks", "By name", g.backpacks),
        key("attachments", "By name", g.attachments),
        key("medicine", "Medicine and boosts, by name", g.medicine),
        key("throwables", "Grenades, by name", g.throwables),
        key("body_shields", "Shields that are found and worn, by name", g.body_shields),
        key("batteries", "What recharges a shield, by name", g.batteries),
    };
}

}  // namespace ringfall::royale
