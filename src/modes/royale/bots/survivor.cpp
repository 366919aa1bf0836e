#include "modes/royale/bots/survivor.hpp"

#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/boldness.hpp"
#include "modes/royale/bots/tactics/lift_routes.hpp"
#include "modes/royale/bots/tactics/needs.hpp"

namespace ringfall::royale {
namespace {

struct Behaviour {
    bool (*take_turn)(Turn&);
    std::string_view reason;  // for the viewer; "{}" is the foe
};

// In the air or knocked down, it can do nothing else.
constexpr Behaviour dropping{drop_in, "To land at its chosen place"};
constexpr Behaviour crawling{crawl, "To last until a team-mate revives it"};
constexpr Behaviour being_lifted{is_lifted, "It is quicker than walking"};

// The most urgent first.
constexpr auto behaviours = std::to_array<Behaviour>({
    {ride, "To travel by vehicle"},
    {dodge_hazards, "To get clear of a grenade, a fire or a vehicle"},
    {take_cover, "To reach cover"},
    {fight, "To fight {}"},
    {press_lost_foe, "It has lost sight of {}"},
    {revive_mate, "To revive a team-mate"},
    {heal, "To get its health back"},
    {recharge_shield, "To get its shield back"},
    {ready_weapons, "To have its guns ready"},
    {keep_away, "To hide from an enemy"},
    {pick_up, "To pick up an item that it wants"},
    {call_fallen_mates, "To call its team-mates back at a beacon"},
    {come_back, "To stay out of a fight that it broke off"},
    {fetch_vehicle, "To get a vehicle for a long way"},
    {rotate, "To get into the next circle"},
    {open_airdrop, "To get an airdrop"},
    {hunt, "To find an enemy nearby"},
    {follow_leader, "To stay with its leader"},
    {search_for_loot, "To search for loot"},
    {lie_low, "Nothing is urgent, so it lies low"},
});

bool acts(Turn& turn, const Behaviour& behaviour) {
    if (!behaviour.take_turn(turn)) return false;
    turn.reason = {behaviour.reason, turn.mind.duel.foe};
    return true;
}

}  // namespace

void survive(Turn& turn) {
    if (acts(turn, dropping) || acts(turn, crawling) || acts(turn, being_lifted)) return;
    note_return_at_beacon(turn);
    note_enemies(turn);
    if (turn.now() >= turn.mind.errand.until) turn.mind.errand = {};
    plan_rotation(turn);
#pragma GCC unroll 32
    for (const Behaviour& behaviour : behaviours) {
        if (acts(turn, behaviour)) break;
    }
    // Whatever else it does, one who lacks the basics keeps an eye on the ground.
    if (turn.mind.duel.foe == none && !turn.view.ride && lacks_basics(turn))
        turn.attention.items = true;
    turn.attention.tracks = turn.mind.duel.foe != none;
    // An enemy that it lets be may still come nearer.
    const bool watching = !turn.view.enemies.empty() && turn.view.enemies[0].own;
    const bool near = watching && within(turn.view.enemies[0].foot.xy(), turn.position(),
                                         2 * turn.temperament().personal_space);
    turn.wake_in(near ? seconds(1) : watching ? seconds(3) : seconds(20));
}

}  // namespace ringfall::royale
