#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/gunnery.hpp"
#include "modes/royale/bots/needs.hpp"
#include "modes/royale/bots/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Seconds grudge_time = seconds(8);  // a hit provokes it for this long
constexpr Seconds mood_time = seconds(40);   // it weighs an enemy anew this often
constexpr Seconds truce_time = seconds(30);
constexpr Length brawl_range = metres(6);
constexpr Length longest_rush = metres(120);
constexpr Length sidestep = metres(4);

bool feels_like_attacking(const Turn& turn, const Sighting& enemy, Length range) {
    const Length half = turn.temperament().attack_range;
    const Ratio keenness =
        scale(in_company(turn, turn.temperament().aggression), half, half + range);
    const std::uint64_t mood = turn.now() / turn.context.ticks(mood_time);
    return turn.mind.whim((mood << 32) + enemy.id, keenness);
}

bool will_fight(const Turn& turn, const Sighting& enemy) {
    const Length range = distance(enemy.foot.xy(), turn.position());
    const bool provoked = turn.lately(turn.self().last_hit, grudge_time);
    if (!is_armed(turn.kit(), turn.gear())) {
        const bool can_brawl =
            turn.context.rules.melee && range < brawl_range && enemy.status != Status::falling;
        // A gun in the next house is a better bet than fists, unless it is hit or a hothead.
        const bool hits_back = provoked && turn.health_share() > turn.temperament().flee_health;
        const bool hothead = turn.mind.whim(enemy.id, turn.temperament().brawl);
        return can_brawl && (hits_back || hothead || turn.context.loot.spots().empty());
    }
    const bool holds_back =
        turn.now() < turn.mind.duel.truce_until || (is_pressed_by_zone(turn) && !provoked);
    const bool mate_down =
        std::ranges::find(turn.view.mates, Status::knocked, &Mate::status) != turn.view.mates.end();
    const bool willing = range < turn.temperament().personal_space ||
                         (!holds_back && (provoked || mate_down || enemy.id == turn.mind.duel.foe ||
                                          feels_like_attacking(turn, enemy, range)));
    return willing && range <= useful_range(*turn.gear()[best_gun(turn, range)].weapon);
}

// The one it has just knocked down, if it finishes such; else the nearest that can shoot back.
const Sighting* choose_foe(const Turn& turn) {
    const Sighting* standing = nullptr;
    const Sighting* fallen = nullptr;
    for (const Sighting& enemy : turn.view.enemies) {
        if (!enemy.own || !will_fight(turn, enemy)) continue;
        if (enemy.status != Status::knocked) {
            if (standing == nullptr) standing = &enemy;
        } else if (turn.mind.whim(enemy.id, turn.temperament().finish)) {
            if (enemy.id == turn.mind.duel.foe) return &enemy;
            if (fallen == nullptr) fallen = &enemy;
        }
    }
    return standing != nullptr ? standing : fallen;
}

void brawl(Turn& turn, const Sighting& foe) {
    const Vec2 way = foe.foot.xy() - turn.position();
    if (turn.self().weapon != none) turn.order(Equip{.weapon = none});
    if (within({}, way, turn.context.rules.melee->reach)) {
        stand(turn, Gait::run);
    } else {
        step_to(turn, foe.foot.xy(), Gait::run);
    }
    if (within({}, way, turn.context.rules.melee->reach + metres(1)))
        turn.order(Fire{.yaw = bearing(way), .shots = 1});
}

// Near an enemy it keeps moving sideways; far off it closes in, or keeps still to aim.
void use_footwork(Turn& turn, Vec2 foe) {
    if (is_pressed_by_zone(turn) && walk_to(turn, turn.mind.rotation.target, Gait::run)) return;
    const bool rushes =
        turn.mind.whim(turn.mind.duel.since, in_company(turn, turn.temperament().rush));
    const bool can_close = !within(foe, turn.position(), 2 * brawl_range) &&
                           within(foe, turn.position(), longest_rush);
    if (rushes && can_close && walk_to(turn, foe, Gait::run, metres(10))) return;
    if (!within(foe, turn.position(), metres(30)))
        return stand(turn, turn.self().gait == Gait::crouch ? Gait::crouch : Gait::run);
    if (turn.self().moving != 0 && within(turn.self().target, turn.position(), sidestep)) return;
    const Angle side = turn.mind.random.chance(percent(50)) ? quarter_turn : -quarter_turn;
    step_to(turn, turn.position() + polar(bearing(foe - turn.position()) + side, sidestep),
            Gait::run);
}

}  // namespace

bool fight(Turn& turn) {
    const Sighting* foe = choose_foe(turn);
    if (foe == nullptr) return false;
    Duel& duel = turn.mind.duel;
    const Vec2 place = foe->foot.xy();
    if (duel.foe != foe->id || !turn.lately(duel.last_seen, seconds(2))) {
        const Seconds reaction = turn.mind.skill->reaction;
        duel.ready = turn.after(turn.mind.random.between(reaction / 2, reaction + reaction / 2));
        if (duel.foe == none) duel.since = turn.now();
    }
    duel.foe = foe->id;
    duel.last_seen = turn.now();
    duel.last_place = place;
    if (!turn.lately(duel.since, turn.temperament().fight_time)) {
        duel.since = turn.now();
        duel.truce_until = turn.after(truce_time);
    }

    turn.wake_at(std::max(duel.ready, turn.now() < duel.ready ? 0 : turn.after(aim_interval)));
    const KindId gun = best_gun(turn, distance(place, turn.position()));
    if (gun == none) {
        if (turn.now() >= duel.ready) brawl(turn, *foe);
        return true;
    }
    if (gun != turn.self().weapon) turn.order(Equip{.weapon = gun});
    if (turn.now() < duel.ready) return true;
    use_footwork(turn, place);
    if (gun != turn.self().weapon || turn.self().task == Task::reload) return true;
    if (turn.kit()[gun].loaded == 0) {
        turn.order(Reload{});
    } else {
        fire_at(turn, *foe);
    }
    return true;
}

// When the foe is out of sight, dead or in cover, the bot may throw something after it, and may go
// and look: for the foe, or for what it dropped.
bool press_lost_foe(Turn& turn) {
    Duel& duel = turn.mind.duel;
    if (duel.foe == none) return false;
    const bool steps = std::ranges::find(turn.view.sounds, Sound::Source::steps, &Sound::source) !=
                       turn.view.sounds.end();
    const bool suspects = steps || turn.mind.random.chance(percent(35));
    const bool threw = suspects && (lob_at(turn, Throwable::Effect::fragments, duel.last_place) ||
                                    lob_at(turn, Throwable::Effect::fire, duel.last_place));
    const bool near = within(duel.last_place, turn.position(), metres(40));
    if ((near || turn.mind.random.chance(in_company(turn, turn.temperament().curiosity))) &&
        is_safe_outing(turn, duel.last_place) && turn.now() >= duel.truce_until) {
        turn.mind.errand = {Errand::Kind::hunt, duel.last_place, turn.after(seconds(60))};
    }
    duel.foe = none;
    if (!threw) return false;
    stand(turn, Gait::crouch);
    turn.wake_in(seconds(4));
    return true;
}

}  // namespace ringfall::royale
