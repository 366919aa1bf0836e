#include "modes/royale/bots/character.hpp"

namespace ringfall::royale {

Keys keys_of(Temperament& t) {
    constexpr Range cost{0, 1000 * one};
    return {
        key("share", "Its weight among bots that name no temperament", t.share, cost),
        key("depth", "Where it likes to stand: 0 is a circle's centre, 1 its edge", t.depth,
            any_share),
        key("depth_weight", "The planner's cost of standing a whole radius from there",
            t.depth_weight, cost),
        key("loot_weight", "The planner's reward for the richest loot", t.loot_weight, cost),
        key("threat_weight", "The planner's cost of a fresh threat at the target or on the way",
            t.threat_weight, cost),
        key("patience", "The most of its spare time that it waits before rotating", t.patience,
            any_share),
        key("tardiness", "The most that it overstays, where the zone would kill in that time",
            t.tardiness, short_time),
        key("greed", "The chance in each phase that it loots on for all of its time and tardiness",
            t.greed, any_share),
        key("shelter", "The chance that it settles in a house near its target", t.shelter,
            any_share),
        key("drive_distance", "It looks for a vehicle on a longer rotation", t.drive_distance,
            any_length),
        key("hot_drop", "The chance that it lands where most others will", t.hot_drop, any_share),
        key("turf", "The least of its bold chances until it leaves such a place", t.turf,
            any_share),
        key("elbow_room", "Elsewhere it gives up a landing place if an enemy heads this near to it",
            t.elbow_room, short_length),
        key("loot_spots", "How many it searches once it is armed", t.loot_spots,
            whole_numbers(0, 1000)),
        key("search_time", "How long it lingers at each", t.search_time, short_time),
        key("airdrop", "The chance that it goes for a crate nearby", t.airdrop, any_share),
        key("aggression", "The chance that it attacks an enemy at short range", t.aggression,
            any_share),
        key("attack_range", "With a rifle, that chance is halved at this range", t.attack_range,
            Range{one, metres(2000), "m"}),
        key("wariness", "How much each recent sign of an enemy divides its bold chances",
            t.wariness, any_factor),
        key("courage", "What each mate adds to its bold chances, as a share of them", t.courage,
            any_factor),
        key("rush", "The chance that it closes in to its gun's range, or on a hidden enemy", t.rush,
            any_share),
        key("flank", "The chance that it then comes from the side", t.flank, any_share),
        key("grenades", "The chance that it throws something after a hidden enemy", t.grenades,
            any_share),
        key("finish", "The chance that it finishes off an enemy who is down", t.finish, any_share),
        key("brawl", "The chance that, unarmed, it starts a fist fight", t.brawl, any_share),
        key("personal_space", "It always attacks an enemy this near", t.personal_space,
            short_length),
        key("fight_time", "After this it breaks off a fight at range", t.fight_time, short_time),
        key("flee_health", "Below this share of its health it runs for cover", t.flee_health,
            any_share),
        key("curiosity", "The chance that it follows shots", t.curiosity, any_share),
        key("rest_time", "How long it lies low before it moves on, on average", t.rest_time,
            Range{one, any_time.high, "s"}),
        key("roam", "How far it then goes, at most", t.roam, short_length),
    };
}

Keys keys_of(Skill& s) {
    return {
        key("share", "Its weight among bots that name no skill", s.share, Range{0, 1000 * one}),
        key("reaction", "From seeing an enemy to firing, on average", s.reaction,
            Range{0, seconds(10), "s"}),
        key("aim_error", "Standard deviation of each burst's direction", s.aim_error,
            Range{0, 10 * one, "degrees"}),
        key("sloppiness", "A further deviation at any range, doubled by a running target",
            s.sloppiness, Range{0, metres(10), "m"}),
        key("landing_error", "Standard deviation of where it lands, along each axis",
            s.landing_error, Range{0, metres(200), "m"}),
    };
}

}  // namespace ringfall::royale
