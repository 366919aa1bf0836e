#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/boldness.hpp"
#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length longest_push = metres(150);
constexpr Length longest_hunt = metres(700);
constexpr Length widest_flank = metres(50);
constexpr Seconds watching_time = seconds(3);  // for a foe to show again
constexpr Seconds hunting_time = seconds(90);
constexpr Seconds curious_time = seconds(45);        // it weighs shots anew this often
constexpr std::uint32_t shots_subject = UINT32_MAX;  // of a fixed chance; no agent has this id

// Goes for where an enemy was, straight or by way of its side.
void go_after(Turn& turn, Vec2 enemy) {
    Mind& mind = turn.mind;
    mind.errand = {Errand::Kind::hunt, enemy, turn.after(hunting_time)};
    const Vec2 back = turn.position() - enemy;
    if (!mind.random.chance(turn.temperament().flank) || within({}, back, metres(10))) return;
    const Angle side = mind.random.chance(percent(50)) ? full_turn / 5 : -full_turn / 5;
    const Vec2 wing = enemy + polar(bearing(back) + side, std::min(length(back), widest_flank));
    if (!turn.context.map.on_mainland(wing) || !is_safe_outing(turn, wing)) return;
    mind.errand.place = wing;
    mind.errand.next = enemy;
}

bool dares_to_push(Turn& turn, Vec2 enemy) {
    return is_armed(turn.kit(), turn.gear()) && within(enemy, turn.position(), longest_push) &&
           is_safe_outing(turn, enemy) &&
           turn.mind.random.chance(boldly(turn, turn.temperament().rush));
}

bool throw_after(Turn& turn, Vec2 place) {
    return turn.mind.fixed_chance(turn.mind.duel.last_seen, turn.temperament().grenades) &&
           (lob_at(turn, Throwable::Effect::fragments, place) ||
            lob_at(turn, Throwable::Effect::fire, place));
}

// Where a mate in trouble sees an enemy.
std::optional<Vec2> call_for_help(const Turn& turn) {
    for (const Sighting& enemy : turn.view.enemies) {
        const auto is_in_trouble = [&](const Mate& mate) {
            return mate.status == Status::knocked ||
                   within(mate.position, enemy.foot.xy(), 2 * turn.temperament().personal_space);
        };
        if (!enemy.own && within(enemy.foot.xy(), turn.position(), longest_push) &&
            std::ranges::any_of(turn.view.mates, is_in_trouble))
            return enemy.foot.xy();
    }
    return std::nullopt;
}

// Where the latest shots came from, or on its turf steps, if the bot leads and is curious.
std::optional<Vec2> tempting_shots(const Turn& turn) {
    const auto& sounds = turn.view.sounds;
    const auto shot = std::find_if(sounds.rbegin(), sounds.rend(), [&](const Sound& sound) {
        return sound.source == Sound::Source::shot ||
               (sound.source == Sound::Source::steps && turn.mind.turf);
    });
    if (shot == sounds.rend() || shot->distance > longest_hunt || leader_of(turn.view) != nullptr ||
        !turn.mind.fixed_chance(subject_for_period(turn, shots_subject, curious_time),
                                boldly(turn, turn.temperament().curiosity)))
        return std::nullopt;
    return turn.position() + polar(shot->direction, shot->distance);
}

}  // namespace

// The foe is out of sight. If it is dead, the bot goes for what it dropped. Otherwise the bot
// throws something after it or watches for a moment, and then may push.
bool press_lost_foe(Turn& turn) {
    Duel& duel = turn.mind.duel;
    if (duel.foe == none) return false;
    if (turn.self().kills > duel.kills) {
        duel.foe = none;
        if (within(duel.last_place, turn.position(), longest_push) &&
            is_safe_outing(turn, duel.last_place) && turn.mind.random.chance(confidence(turn)))
            turn.mind.errand = {Errand::Kind::search, duel.last_place, turn.after(hunting_time)};
        return false;
    }
    const bool can_wait = !is_pressed_by_zone(turn) && is_armed(turn.kit(), turn.gear());
    const bool threw = can_wait && throw_after(turn, duel.last_place);
    if (threw || (can_wait && turn.lately(duel.last_seen, watching_time))) {
        stand(turn, threw ? Gait::crouch : Gait::run);
        turn.wake_in(threw ? seconds(4) : watching_time / 2 + milliseconds(100));
        return true;
    }
    duel.foe = none;
    if (turn.now() >= duel.truce_until && dares_to_push(turn, duel.last_place))
        go_after(turn, duel.last_place);
    return false;
}

// In cover, with its healing and reloading done, it returns to the fight or stays down.
bool come_back(Turn& turn) {
    Duel& duel = turn.mind.duel;
    const std::optional<Vec2> enemy = std::exchange(duel.unfinished, std::nullopt);
    if (!enemy) return false;
    if (turn.health_share() > turn.temperament().flee_health && dares_to_push(turn, *enemy)) {
        duel.truce_until = turn.now();
        go_after(turn, *enemy);
        return false;
    }
    if (!is_armed(turn.kit(), turn.gear())) turn.mind.errand = {};
    return keep_away(turn);
}

bool hunt(Turn& turn) {
    Errand& errand = turn.mind.errand;
    const bool free = errand.kind == Errand::Kind::idle || errand.kind == Errand::Kind::stroll ||
                      errand.kind == Errand::Kind::search;
    if (free && turn.now() >= turn.mind.duel.truce_until && is_armed(turn.kit(), turn.gear())) {
        std::optional<Vec2> prey = call_for_help(turn);
        if (!prey) prey = tempting_shots(turn);
        if (prey && is_safe_outing(turn, *prey, longest_hunt)) go_after(turn, *prey);
    }
    if (errand.kind != Errand::Kind::hunt) return false;
    turn.attention.items = true;
    const Gait gait =
        within(errand.place, turn.position(), widest_flank) ? Gait::run : Gait::sprint;
    if (pursue_errand(turn, gait)) return true;
    errand = {};
    return false;
}

}  // namespace ringfall::royale
