#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/needs.hpp"
#include "modes/royale/bots/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length longest_stroll = metres(40);
constexpr Length longest_hunt = metres(250);

// Where a mate sees an enemy, or where shots came from.
std::optional<Vec2> sign_of_prey(const Turn& turn) {
    for (const Sighting& enemy : turn.view.enemies) {
        if (!enemy.own) return enemy.foot.xy();
    }
    const auto shot = std::ranges::find(turn.view.sounds, Sound::Source::shot, &Sound::source);
    if (shot == turn.view.sounds.end() || leader_of(turn.view) != nullptr) return std::nullopt;
    return turn.position() + polar(shot->direction, shot->distance);
}

}  // namespace

bool hunt(Turn& turn) {
    Errand& errand = turn.mind.errand;
    const bool free = errand.kind == Errand::Kind::idle || errand.kind == Errand::Kind::stroll;
    const std::optional<Vec2> prey =
        free && turn.now() >= turn.mind.duel.truce_until ? sign_of_prey(turn) : std::nullopt;
    if (prey && within(*prey, turn.position(), longest_hunt) && is_armed(turn.kit(), turn.gear()) &&
        is_safe_outing(turn, *prey) &&
        turn.mind.whim(~std::uint64_t{0} - turn.now() / turn.context.ticks(seconds(60)),
                       in_company(turn, turn.temperament().curiosity))) {
        errand = {Errand::Kind::hunt, *prey, turn.after(seconds(60))};
    }
    if (errand.kind != Errand::Kind::hunt) return false;
    turn.attention.items = true;
    if (pursue_errand(turn, Gait::run)) return true;
    errand = {};
    return false;
}

// The last resort: crouch and wait, with a short stroll now and then.
bool lie_low(Turn& turn) {
    Mind& mind = turn.mind;
    const bool maybe_busy = turn.now() >= mind.next_stroll && turn.view.enemies.empty();
    if (maybe_busy && mind.errand.kind == Errand::Kind::idle) {
        const Seconds rest = turn.temperament().rest_time;
        mind.next_stroll = turn.after(mind.random.between(rest / 2, rest + rest / 2));
        // With no zone to bring enemies to it, it roams the whole map.
        const Vec2 place = turn.view.zone ? mind.random.point_in({turn.position(), longest_stroll})
                                          : random_ground(turn.context.map, mind.random);
        if (mind.model == Model::full && turn.context.map.on_mainland(place) &&
            is_safe_outing(turn, place)) {
            mind.errand = {Errand::Kind::stroll, place, turn.after(seconds(120))};
        }
    }
    if (mind.errand.kind == Errand::Kind::stroll) {
        if (pursue_errand(turn, Gait::run)) return true;
        mind.errand = {};
    }
    stand(turn, Gait::crouch);
    turn.wake_at(turn.view.enemies.empty() ? std::max(mind.next_stroll, turn.after(seconds(2)))
                                           : turn.after(seconds(2)));
    if (mind.errand.kind != Errand::Kind::idle) turn.wake_at(mind.errand.until);
    return true;
}

}  // namespace ringfall::royale
