#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Ratio worthwhile_gain = percent(8);

// The medicine that gives the most health for its time, and wastes little.
KindId best_medicine(const Turn& turn) {
    const std::optional<ZoneView>& zone = turn.view.zone;
    const Health full = turn.physique().health;
    const bool outside = zone && !contains(zone->now, turn.position());
    KindId best = none;
    std::int64_t best_rate = 0;
    turn.kit().for_each([&](KindId kind) {
        const Medicine* medicine = turn.gear()[kind].medicine;
        if (medicine == nullptr || (medicine->over > 0 && turn.self().boost > 0)) return;
        const Health gain =
            std::min(medicine->heal, times(full, medicine->up_to) - turn.self().health);
        const std::int64_t net =
            gain - (outside ? 2 * std::int64_t{zone->dps} * medicine->time / one : 0);
        if (net < std::max(times(full, worthwhile_gain) / (outside ? 2 : 1),
                           std::min(medicine->heal, full) / 5))
            return;
        const std::int64_t rate = net * one / (medicine->time + medicine->over / 4 + one);
        if (rate <= best_rate) return;
        best = kind;
        best_rate = rate;
    });
    return best;
}

// Changing guns busies the hands, so it takes the turn; the legs keep their order.
bool swap_to(Turn& turn, KindId gun) {
    if (gun == turn.self().weapon) return false;
    turn.order(Equip{.weapon = gun});
    turn.attention.items = !turn.view.items.empty();
    turn.wake_in(turn.context.rules.handling.swap_time);
    return true;
}

}  // namespace

bool heal(Turn& turn) {
    if (turn.self().task == Task::use) return true;
    if (turn.self().health == turn.physique().health) return false;
    // With the zone at its heels it stops only to stay alive.
    if (is_pressed_by_zone(turn) && turn.health_share() > percent(40)) return false;
    const KindId medicine = best_medicine(turn);
    if (medicine == none) return false;
    if (turn.lately(turn.self().last_hit, seconds(1))) {
        turn.wake_in(seconds(1));
        return false;
    }
    stand(turn, Gait::crouch);
    turn.order(Use{.medicine = medicine});
    turn.wake_in(turn.gear()[medicine].medicine->time + seconds(1));
    return true;
}

// Loads each gun in turn, fires a flare, and ends with the best gun in hand.
bool ready_weapons(Turn& turn) {
    const Kit& kit = turn.kit();
    const Gear& gear = turn.gear();
    const Agent& self = turn.self();
    if (self.task != Task::idle || self.shots > 0 || kit.guns[0] == none) return false;
    for (const KindId gun : {self.weapon, kit.guns[0], kit.guns[1]}) {
        if (gun == none || kit[gun].loaded >= gear[gun].weapon->magazine) continue;
        if (spare_rounds(gun, kit, gear) == 0 ||
            kit[gun].loaded * 2 > magazine_size(gun, kit, gear))
            continue;
        if (swap_to(turn, gun)) return true;
        turn.order(Reload{});
        return false;
    }
    for (const KindId gun : kit.guns) {
        if (gun == none || !gear[gun].weapon->calls_airdrop) continue;
        if (kit[gun].loaded == 0) {
            turn.order(Discard{.item = gun, .count = 1});
            return false;
        }
        const bool safe = !turn.view.zone || contains(turn.view.zone->to, turn.position());
        if (!safe || turn.now() < turn.mind.next_throw) continue;
        if (swap_to(turn, gun)) return true;
        turn.order(Fire{.yaw = self.yaw, .pitch = quarter_turn, .shots = 1});
        turn.mind.next_throw = turn.after(gear[gun].weapon->interval);
        turn.wake_in(seconds(1));
        return true;
    }
    const KindId best = usual_gun(turn);
    return best != none && swap_to(turn, best);
}

}  // namespace ringfall::royale
