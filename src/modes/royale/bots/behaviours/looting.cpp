#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length search_reach = metres(150);
constexpr Length desperate_reach = metres(600);  // for a bot without a gun
constexpr Length squad_fan = metres(15);
constexpr Length enemy_berth = metres(12);  // an unarmed bot searches no nearer to one
constexpr Seconds longest_fetch = seconds(25);
constexpr Seconds hasty_search = seconds(5);
constexpr Length crate_reach = metres(500);

const Item* most_wanted(const Turn& turn) {
    const Item* best = nullptr;
    int most = 0;
    for (const Item& item : turn.view.items) {
        const int desire = desire_for(turn, item);
        if (desire <= most || turn.mind.given_up_items.has(item.id)) continue;
        best = &item;
        most = desire;
    }
    return best;
}

// Walks on to the item that it has chosen. It gives up one that it cannot get to in time.
bool fetch_item(Turn& turn) {
    Errand& fetching = turn.mind.fetching;
    if (fetching.kind == Errand::Kind::idle) return false;
    turn.attention.items = true;
    if (!can_reach(turn, fetching.place)) {
        if (turn.now() < fetching.until && walk_to(turn, fetching.place, Gait::run)) return true;
        turn.mind.given_up_items.add(fetching.subject);
    }
    fetching = {};
    return false;
}

void choose_spot(Turn& turn) {
    Mind& mind = turn.mind;
    const bool armed = is_armed(turn.kit(), turn.gear());
    const bool greedy = mind.rotation.greedy && !mind.rotation.arrived;
    const bool content = mind.spots_to_search == 0 && !lacks_basics(turn) && !greedy;
    if (content || turn.now() < mind.next_search) return;
    const Mate* leader = armed ? leader_of(turn.view) : nullptr;
    const Length leash = looting_leash(turn);
    const auto is_worth_a_look = [&](int spot, Vec2 place) {
        const auto is_there = [&](const Mate& mate) {
            return within(mate.heading_for, place, metres(3));
        };
        const auto guards_it = [&](const Sighting& enemy) {
            return !armed && within(enemy.foot.xy(), place, enemy_berth);
        };
        return (leader == nullptr || within(place, leader->position, leash)) &&
               !mind.searched_spots.has(spot) &&
               std::ranges::none_of(turn.view.enemies, guards_it) &&
               (is_safe_outing(turn, place) || (!armed && contains(turn.view.zone->now, place) &&
                                                within(place, turn.position(), search_reach))) &&
               std::ranges::none_of(turn.view.mates, is_there);
    };
    // Mates each lean another way, so that they do not all search the same houses.
    const Vec2 lean =
        polar(turn.self().id % 4 * quarter_turn, turn.view.mates.empty() ? 0 : squad_fan);
    const Length reach = !armed              ? desperate_reach
                         : leader != nullptr ? 2 * leash
                                             : std::max(search_reach, turn.temperament().roam);
    const auto spot =
        turn.context.loot.nearest_spot(turn.position() + lean, reach, is_worth_a_look);
    if (!spot) {
        if (leader == nullptr) mind.spots_to_search = 0;
        mind.next_search = turn.after(leader == nullptr ? seconds(20) : seconds(8));
        return;
    }
    mind.searched_spots.add(*spot);
    mind.spots_to_search = std::max(0, mind.spots_to_search - 1);
    mind.errand = {Errand::Kind::search, turn.context.loot.spots()[*spot],
                   turn.after(seconds(180))};
}

}  // namespace

bool pick_up(Turn& turn) {
    if (is_pressed_by_zone(turn) && is_armed(turn.kit(), turn.gear())) return false;
    if (fetch_item(turn)) return true;
    const Item* item = most_wanted(turn);
    if (item == nullptr) return false;
    const Handling& handling = turn.context.rules.handling;
    turn.attention.items = true;
    if (!can_reach(turn, item->position)) {
        turn.mind.fetching = {Errand::Kind::search, item->position, turn.after(longest_fetch),
                              item->id};
        if (!fetch_item(turn)) turn.wake_at(turn.now());
        return true;
    }
    const Tick hands_free = turn.now() + narrow(divide_up(turn.self().cooldown, one));
    if (hands_free > turn.now()) {
        turn.wake_at(hands_free);
        return true;
    }
    stand(turn, Gait::run);
    const KindId spare =
        turn.gear()[item->kind].weapon != nullptr ? spare_gun(turn, item->kind) : none;
    if (spare != none) {
        // Rounds that only the old gun took are dead weight.
        const KindId rounds = turn.gear()[spare].ammunition;
        const KindId kept = turn.kit().guns[turn.kit().guns[0] == spare ? 1 : 0];
        const bool useless = rounds != none && rounds != turn.gear()[kept].ammunition &&
                             rounds != turn.gear()[item->kind].ammunition;
        turn.mind.given_up_items.add(turn.kit()[spare].item);
        turn.order(Discard{.item = spare, .count = 1});
        if (useless && turn.kit().has(rounds))
            turn.order(Discard{.item = rounds, .count = turn.kit()[rounds].count});
    }
    // If it is still there next time, it could not be had.
    turn.mind.given_up_items.add(item->id);
    turn.order(Take{.item = item->id});
    turn.wake_at(turn.after(handling.pickup_time) + 1);
    return true;
}

bool open_airdrop(Turn& turn) {
    if (turn.self().task == Task::open) return turn.attention.items = true;
    Errand& errand = turn.mind.errand;
    for (const Crate& crate : turn.view.crates) {
        if (errand.kind == Errand::Kind::crate || turn.mind.weighed_crates.has(crate.id)) continue;
        if (!within(crate.landing, turn.position(), crate_reach) ||
            !is_safe_outing(turn, crate.landing))
            continue;
        turn.mind.weighed_crates.add(crate.id);
        const bool at_its_feet = within(crate.landing, turn.position(), crate_reach / 10);
        if (!at_its_feet && (leader_of(turn.view) != nullptr ||
                             !turn.mind.fixed_chance(crate.id, turn.temperament().airdrop)))
            continue;
        errand = {Errand::Kind::crate, crate.landing, turn.after(seconds(180)), crate.id};
    }
    if (errand.kind != Errand::Kind::crate) return false;
    const auto crate = std::ranges::find(turn.view.crates, errand.subject, &Crate::id);
    const bool there = can_reach(turn, errand.place);
    if (crate == turn.view.crates.end() || (errand.reached && !there)) {
        errand = {};
        return false;
    }
    turn.attention.items = true;
    turn.wake_in(seconds(3));
    errand.reached = false;
    if (!there && pursue_errand(turn, Gait::sprint)) return true;
    stand(turn, Gait::crouch);
    if (crate->stage == CrateStage::landed) turn.order(Open{.crate = crate->id});
    return true;
}

bool search_for_loot(Turn& turn) {
    if (turn.context.loot.spots().empty()) return false;
    Errand& errand = turn.mind.errand;
    if (errand.kind == Errand::Kind::idle) choose_spot(turn);
    if (errand.kind != Errand::Kind::search) return false;
    turn.attention.items = true;
    if (pursue_errand(turn, Gait::sprint)) return true;
    // Without a gun it hurries on. With one it takes its time, as players sort their things.
    const Seconds linger = !is_armed(turn.kit(), turn.gear()) ? milliseconds(500)
                           : sees_edge_coming(turn)           ? hasty_search
                                                              : turn.temperament().search_time;
    errand.until = std::min(errand.until, turn.after(linger));
    stand(turn, turn.mind.unease.level > one ? Gait::crouch : Gait::run);
    turn.wake_at(errand.until);
    return true;
}

}  // namespace ringfall::royale
