#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/boldness.hpp"
#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"
#include "modes/royale/perception/sight.hpp"

namespace ringfall::royale {
namespace {

constexpr Seconds grudge_time = seconds(8);    // a hit provokes it for this long
constexpr Seconds rethink_time = seconds(40);  // it weighs an enemy anew this often
constexpr Seconds truce_time = seconds(30);
constexpr Length brawl_range = metres(6);
constexpr Length desperate_brawl_range = metres(25);
constexpr Length longest_rush = metres(120);
constexpr Length sidestep = metres(3);
constexpr Length strafing_range = metres(30);
constexpr Length rifle_range = metres(250);  // the useful range that `attack_range` is meant for

bool feels_like_attacking(const Turn& turn, const Sighting& enemy, Length range, KindId gun) {
    const Length reach = magnified(turn.context.guns[gun].useful_range, scope_on(turn, gun));
    const std::int64_t half = std::int64_t{turn.temperament().attack_range} * reach / rifle_range;
    const Ratio keenness =
        scale(boldly(turn, turn.temperament().aggression), half, half + range + 1);
    return turn.mind.team_chance(subject_for_period(turn, enemy.id, rethink_time), keenness);
}

// A gun in the next house is a better bet than fists, unless it is hit, a hothead, or has found
// nothing left to search.
bool will_brawl(const Turn& turn, const Sighting& enemy, Length range, bool provoked) {
    if (!turn.context.rules.melee || enemy.status == Status::falling ||
        enemy.status == Status::riding)
        return false;
    const bool desperate = turn.context.loot.spots().empty() || turn.now() < turn.mind.next_search;
    if (desperate) return range < desperate_brawl_range;
    const bool hits_back = provoked && turn.health_share() > percent(20);
    return range < brawl_range &&
           (hits_back || turn.mind.fixed_chance(enemy.id, turn.temperament().brawl));
}

bool will_fight(const Turn& turn, const Sighting& enemy) {
    const Length range = distance(enemy.foot.xy(), turn.position());
    const bool provoked = turn.lately(turn.self().last_hit, grudge_time);
    const KindId gun = best_gun(turn, range);
    if (gun == none) return will_brawl(turn, enemy, range, provoked);
    if (range > turn.context.guns[gun].useful_range) return false;
    if (range < turn.temperament().personal_space) return true;
    if (turn.now() < turn.mind.duel.truce_until || (is_pressed_by_zone(turn) && !provoked))
        return false;
    const bool mate_down = std::ranges::count(turn.view.mates, Status::knocked, &Mate::status) > 0;
    return provoked || mate_down || enemy.id == turn.mind.duel.foe ||
           turn.mind.errand.kind == Errand::Kind::hunt ||
           feels_like_attacking(turn, enemy, range, gun);
}

// The one it has just knocked down, if it finishes such; else the nearest that can shoot back.
const Sighting* choose_foe(const Turn& turn) {
    const Sighting* standing = nullptr;
    const Sighting* fallen = nullptr;
    for (const Sighting& enemy : turn.view.enemies) {
        if (!enemy.own || !will_fight(turn, enemy)) continue;
        if (enemy.status != Status::knocked) {
            if (standing == nullptr) standing = &enemy;
        } else if (turn.mind.fixed_chance(enemy.id, turn.temperament().finish)) {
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

// It makes for the range that suits its gun. There it sidesteps if the foe is near, and otherwise
// keeps still to aim.
void use_footwork(Turn& turn, Vec2 foe, KindId gun) {
    const Vec2 position = turn.position();
    if (is_pressed_by_zone(turn) && walk_to(turn, turn.mind.rotation.target, Gait::run)) return;
    const Length range = distance(foe, position);
    const Length best = turn.context.guns[gun].best_range;
    const bool rushes =
        turn.mind.fixed_chance(turn.mind.duel.since, boldly(turn, turn.temperament().rush));
    if (rushes && range > best && range < longest_rush && is_safe_outing(turn, foe) &&
        walk_to(turn, foe, Gait::run, metres(10)))
        return;
    if (range > strafing_range)
        return stand(turn, turn.self().gait == Gait::crouch ? Gait::crouch : Gait::run);
    if (turn.self().moving != 0 && within(turn.self().target, position, sidestep)) return;
    const Angle aside = range < best / 4 ? 3 * full_turn / 8 : quarter_turn;  // it backs away too
    const Angle side = turn.mind.random.chance(percent(50)) ? aside : -aside;
    step_to(turn, position + polar(bearing(foe - position) + side, sidestep), Gait::run);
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
    duel.kills = turn.self().kills;
    if (!turn.lately(duel.since, turn.temperament().fight_time)) {
        duel.since = turn.now();
        duel.truce_until = turn.after(truce_time);
    }

    const Length range = distance(place, turn.position());
    turn.wake_at(turn.now() < duel.ready ? duel.ready : turn.after(time_to_aim(range)));
    const KindId gun = best_gun(turn, range);
    if (gun == none) {
        if (turn.now() >= duel.ready) brawl(turn, *foe);
        return true;
    }
    if (gun != turn.self().weapon) turn.order(Equip{.weapon = gun});
    if (turn.now() < duel.ready) return true;
    use_footwork(turn, place, gun);
    if (gun != turn.self().weapon || turn.self().task == Task::reload) return true;
    if (turn.kit()[gun].loaded == 0) {
        turn.order(Reload{});
    } else {
        fire_at(turn, *foe);
    }
    return true;
}

}  // namespace ringfall::royale
